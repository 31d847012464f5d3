;; A block holds the address of its function, but OpenCL C never calls through it.
; RUN: llc -verify-machineinstrs -mtriple=spirv64 %s -o - | FileCheck %s --implicit-check-not=INTEL
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 %s -o - -filetype=obj | spirv-val %}

; CHECK: OpName %[[#invoke:]] "__k_block_invoke_2"
; CHECK: OpFunctionCall %[[#]] %[[#invoke]]
@literal = addrspace(1) constant {i32, ptr addrspace(4)} {i32 16, ptr addrspace(4) addrspacecast (ptr @__k_block_invoke_2 to ptr addrspace(4))}

define internal spir_func void @__k_block_invoke_2(ptr %block) { ret void }

define spir_kernel void @k() {
  %block = alloca ptr addrspace(4)
  store ptr addrspace(4) addrspacecast (ptr @__k_block_invoke_2 to ptr addrspace(4)), ptr %block
  call spir_func void @__k_block_invoke_2(ptr %block)
  ret void
}
