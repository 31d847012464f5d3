; An index is computed once, and a vector is made of its lanes at once. Floats are left alone.
; RUN: opt -mtriple=spirv32-unknown-vulkan1.1 -passes=spirv-clean-up -S %s | FileCheck %s

; CHECK: %first = lshr i32 %n, 2
; CHECK-NOT: lshr
; CHECK: %again = fmul float %x, %x
; CHECK: %[[PAIR:.*]] = call <2 x i32> @llvm.spv.op.CompositeConstruct{{.*}}(i32 %first, i32 %first)
; CHECK-NOT: insertelement <2 x i32>
define internal <2 x float> @pair(i32 %n, float %x) noinline {
  %first = lshr exact i32 %n, 2
  %second = lshr i32 %n, 2
  %square = fmul float %x, %x
  %again = fmul float %x, %x
  %half = insertelement <2 x i32> poison, i32 %first, i32 0
  %whole = insertelement <2 x i32> %half, i32 %second, i32 1
  %numbers = uitofp <2 x i32> %whole to <2 x float>
  %sum = fadd float %square, %again
  %r = insertelement <2 x float> %numbers, float %sum, i32 1
  ret <2 x float> %r
}

define spir_kernel void @k(i32 %n, float %x) {
  call <2 x float> @pair(i32 %n, float %x)
  ret void
}
