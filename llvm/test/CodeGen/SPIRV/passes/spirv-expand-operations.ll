; What one rule builds is offered to all rules, in one pass.
; RUN: opt -mtriple=spirv64 -passes=spirv-expand-operations -S %s | FileCheck %s

; The update becomes a loop around an exchange of bytes, and that one of words.
; CHECK-LABEL: @two_rules(
; CHECK-NOT: = atomicrmw
; CHECK: cmpxchg ptr addrspace(1) %{{[^,]+}}, i32
; CHECK-NOT: cmpxchg
; CHECK: ret i8
define i8 @two_rules(ptr addrspace(1) %p, i8 %v) {
  %old = atomicrmw nand ptr addrspace(1) %p, i8 %v monotonic
  ret i8 %old
}
