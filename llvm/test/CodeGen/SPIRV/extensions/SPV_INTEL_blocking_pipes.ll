; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_blocking_pipes -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: OpReadPipeBlockingINTEL needs SPV_INTEL_blocking_pipes
; RUN: sed 's/ptr addrspace(4)/ptr addrspace(1)/g' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: invalid call of '__spirv_ReadPipeBlockingINTEL'

; CHECK: OpCapability BlockingPipesINTEL
; CHECK: OpExtension "SPV_INTEL_blocking_pipes"
; CHECK: %[[#IN:]] = OpFunctionParameter
; CHECK: %[[#OUT:]] = OpFunctionParameter
; CHECK: %[[#PACKET:]] = OpFunctionParameter
; CHECK: OpReadPipeBlockingINTEL %[[#IN]] %[[#PACKET]] %[[#SIZE:]] %[[#ALIGNMENT:]]
; CHECK: OpWritePipeBlockingINTEL %[[#OUT]] %[[#PACKET]] %[[#SIZE]] %[[#ALIGNMENT]]
define spir_func void @pass_on(target("spirv.Pipe", 0) %in, target("spirv.Pipe", 1) %out, ptr addrspace(4) %packet) {
  call spir_func void @__spirv_ReadPipeBlockingINTEL(target("spirv.Pipe", 0) %in, ptr addrspace(4) %packet, i32 8, i32 4)
  call spir_func void @__spirv_WritePipeBlockingALTERA(target("spirv.Pipe", 1) %out, ptr addrspace(4) %packet, i32 8, i32 4)
  ret void
}

declare spir_func void @__spirv_ReadPipeBlockingINTEL(target("spirv.Pipe", 0), ptr addrspace(4), i32, i32)
declare spir_func void @__spirv_WritePipeBlockingALTERA(target("spirv.Pipe", 1), ptr addrspace(4), i32, i32)
