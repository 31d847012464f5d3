; DEFINE: %{llc} = llc -mtriple=spirv64-unknown-vulkan1.3 -o - %s
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_INTEL_shader_integer_functions2
; RUN: %{on} | FileCheck %s
; RUN: %if spirv-tools %{ %{on} -filetype=obj | spirv-val --target-env vulkan1.3 %}
; RUN: %{llc} --spirv-ext=all | FileCheck %s --check-prefix=OFF --implicit-check-not=INTEL
; OFF: OpSelect

; CHECK: OpCapability IntegerFunctions2INTEL
; CHECK: OpExtension "SPV_INTEL_shader_integer_functions2"
; CHECK: %[[#A:]] = OpUCountLeadingZerosINTEL %[[#INT:]] %[[#X:]]{{$}}
; CHECK: %[[#B:]] = OpIAddSatINTEL %[[#INT]] %[[#A]] %[[#X]]
; CHECK: %[[#C:]] = OpUAverageRoundedINTEL %[[#INT]] %[[#B]] %[[#X]]
; CHECK: OpAbsISubINTEL %[[#INT]] %[[#C]] %[[#X]]
define spir_kernel void @k(ptr addrspace(1) %data) {
  %x = load i32, ptr addrspace(1) %data
  %a = call i32 @llvm.ctlz(i32 %x, i1 false)
  %b = call i32 @llvm.sadd.sat(i32 %a, i32 %x)
  %c = call spir_func i32 @_Z5rhaddjj(i32 %b, i32 %x)
  %d = call spir_func i32 @_Z8abs_diffii(i32 %c, i32 %x)
  store i32 %d, ptr addrspace(1) %data
  ret void
}

declare spir_func i32 @_Z5rhaddjj(i32, i32)
declare spir_func i32 @_Z8abs_diffii(i32, i32)
