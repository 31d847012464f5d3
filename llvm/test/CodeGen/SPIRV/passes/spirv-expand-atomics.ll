; An atomic on a pointer works on its address.
; RUN: opt -mtriple=spirv64 -passes=spirv-expand-atomics -S %s | FileCheck %s

; CHECK-LABEL: @exchange(
; CHECK-NEXT: %[[#NEW:]] = ptrtoint ptr %v to i64
; CHECK-NEXT: %[[#OLD:]] = atomicrmw xchg ptr %p, i64 %[[#NEW]]
; CHECK-NEXT: %old = inttoptr i64 %[[#OLD]] to ptr
define ptr @exchange(ptr %p, ptr %v) {
  %old = atomicrmw xchg ptr %p, ptr %v monotonic
  ret ptr %old
}
