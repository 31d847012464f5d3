; Vulkan's rules are applied in the same walk as all others.
; RUN: opt -mtriple=spirv64-unknown-vulkan -passes=spirv-expand-operations -S %S/spirv-expand-operations.ll | FileCheck %S/spirv-expand-operations.ll
; RUN: opt -mtriple=spirv64-unknown-vulkan -passes=spirv-expand-operations -S %s | FileCheck %s

; A rule has already passed the division when its divisor turns out to be zero.
; CHECK-LABEL: @folded_operand(
; CHECK-NEXT: fmul float %x, 0x7FF0000000000000
define float @folded_operand(float %x) {
  %zero = call float @llvm.arithmetic.fence.f32(float 0.0)
  %r = fdiv float %x, %zero
  ret float %r
}

declare float @llvm.arithmetic.fence.f32(float)
