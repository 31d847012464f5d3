; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_io_pipes -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: error: in variable 'storage': Decoration IOPipeStorageINTEL needs SPV_INTEL_io_pipes
; RUN: sed 's/!{i32 5}/!{}/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: error: in variable 'storage': invalid !io_pipe_id: expected one integer

; CHECK-DAG: OpCapability IOPipesINTEL
; CHECK-DAG: OpCapability PipeStorage
; CHECK: OpExtension "SPV_INTEL_io_pipes"
; CHECK: OpDecorate %[[#STORAGE:]] IOPipeStorageINTEL 5
; CHECK: %[[#ADDRESS:]] = OpPtrCastToGeneric %[[#]] %[[#STORAGE]]
; CHECK: OpCreatePipeFromPipeStorage %[[#]] %[[#ADDRESS]]
@storage = internal addrspace(1) constant { i32, i32, i32 } { i32 4, i32 4, i32 16 }, !io_pipe_id !{i32 5}

declare spir_func target("spirv.Pipe", 0) @__spirv_CreatePipeFromPipeStorage_read(ptr addrspace(4))

define spir_kernel void @k() {
  %pipe = call spir_func target("spirv.Pipe", 0) @__spirv_CreatePipeFromPipeStorage_read(ptr addrspace(4) addrspacecast (ptr addrspace(1) @storage to ptr addrspace(4)))
  ret void
}
