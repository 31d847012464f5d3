;; An extension that is switched off stays off wherever "all" stands in the
;; list.
; RUN: llc -verify-machineinstrs --spirv-ext=-SPV_KHR_expect_assume,all %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs --spirv-ext=-SPV_KHR_expect_assume,all %s -o - -filetype=obj | spirv-val %}

; CHECK-NOT: {{expect_assume|OpAssumeTrueKHR}}
; CHECK: OpStore

target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %out, i32 %x) {
  %small = icmp ult i32 %x, 16
  call void @llvm.assume(i1 %small)
  store i32 %x, ptr addrspace(1) %out, align 4
  ret void
}

declare void @llvm.assume(i1)
