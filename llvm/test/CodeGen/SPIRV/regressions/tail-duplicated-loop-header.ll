;; The loops compile; no pass tries to remove a branch by duplicating the block
;; that holds it.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK: %[[#set:]] = OpINotEqual
; CHECK: OpBranchConditional %[[#set]]

target triple = "spirv64-unknown-unknown"

define spir_kernel void @poll(ptr addrspace(1) %flag) {
entry:
  br label %outer

outer:
  br label %wait

clear:
  store volatile i32 0, ptr addrspace(1) %flag
  br label %outer

wait:
  %value = load volatile i32, ptr addrspace(1) %flag
  %set = icmp ne i32 %value, 0
  br i1 %set, label %clear, label %wait
}
