;; A copy of zero bytes emits no copy instruction.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK-NOT: OpCopyMemory
; CHECK: OpStore

target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %to, ptr addrspace(1) %from) {
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) %to, ptr addrspace(1) %from, i64 0, i1 false)
  store i8 1, ptr addrspace(1) %to, align 1
  ret void
}

declare void @llvm.memcpy.p1.p1.i64(ptr addrspace(1), ptr addrspace(1), i64, i1)
