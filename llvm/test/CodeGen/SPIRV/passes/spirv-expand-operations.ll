; Missing atomics, wide divisions and arithmetic on bfloat are expanded.
; RUN: opt -mtriple=spirv64 -passes=spirv-expand-operations -S %s | FileCheck %s

; CHECK-LABEL: @exchange(
; CHECK-NEXT: %[[#NEW:]] = ptrtoint ptr %v to i64
; CHECK-NEXT: %[[#OLD:]] = atomicrmw xchg ptr %p, i64 %[[#NEW]]
; CHECK-NEXT: %old = inttoptr i64 %[[#OLD]] to ptr
define ptr @exchange(ptr %p, ptr %v) {
  %old = atomicrmw xchg ptr %p, ptr %v monotonic
  ret ptr %old
}

; CHECK-LABEL: @divide(
; CHECK-NOT: udiv i128
; CHECK: ret i128
define i128 @divide(i128 %a, i128 %b) {
  %r = udiv i128 %a, %b
  ret i128 %r
}

; CHECK-LABEL: @add(
; CHECK: fadd float
define bfloat @add(bfloat %a, bfloat %b) {
  %r = fadd bfloat %a, %b
  ret bfloat %r
}
