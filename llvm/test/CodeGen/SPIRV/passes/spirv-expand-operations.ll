; What one rule builds is offered to all rules, in one pass.
; RUN: opt -mtriple=spirv64 -passes=spirv-expand-operations -S %s | FileCheck %s
; RUN: opt -mtriple=spirv64-unknown-vulkan -passes=spirv-expand-operations -S %s | FileCheck %s --check-prefixes=CHECK,VULKAN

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

; A rule has already passed the division when its divisor turns out to be zero.
; CHECK-LABEL: @folded_operand(
; VULKAN-NEXT: fmul float %x, 0x7FF0000000000000
define float @folded_operand(float %x) {
  %zero = call float @llvm.arithmetic.fence.f32(float 0.0)
  %r = fdiv float %x, %zero
  ret float %r
}

declare float @llvm.arithmetic.fence.f32(float)
