; A product and a sum that may only be fused become one call.
; RUN: opt -mtriple=spirv64-unknown-vulkan -passes=spirv-form-multiply-adds -S %s | FileCheck %s

; CHECK: %fused = call float @llvm.fmuladd.f32(float %x, float %y, float 1.0
; CHECK-NEXT: %exact = fmul float %fused, %y
; CHECK-NEXT: %r = fadd contract float %exact, %x
define spir_kernel void @k(ptr addrspace(1) %p, float %x, float %y) {
  %product = fmul contract float %x, %y
  %fused = fadd contract float %product, 1.0
  %exact = fmul float %fused, %y
  %r = fadd contract float %exact, %x
  store float %r, ptr addrspace(1) %p
  ret void
}
