; Vulkan leaves the remainder of a negative number open.
; RUN: opt -mtriple=spirv1.6-unknown-vulkan1.3-compute -passes=spirv-resolve-metadata,spirv-prepare-globals,spirv-lower-builtins,spirv-lower-math-for-vulkan -S %s | FileCheck %s
; RUN: opt -mtriple=spirv1.6-unknown-vulkan1.3-compute -passes=spirv-resolve-metadata,spirv-prepare-globals,spirv-lower-builtins,spirv-lower-math-for-vulkan -use-constant-fp-for-fixed-length-splat -S %s | FileCheck %s

; CHECK: %[[#QUOTIENT:]] = sdiv i32 %a, %b
; CHECK-NEXT: %[[#WHOLE:]] = mul i32 %[[#QUOTIENT]], %b
; CHECK-NEXT: sub i32 %a, %[[#WHOLE]]
define i32 @f(i32 %a, i32 %b) {
  %r = srem i32 %a, %b
  ret i32 %r
}

; A driver gets a division by a constant zero wrong.
; CHECK-LABEL: @by_zero(
; CHECK-NEXT: %[[#SCALED:]] = fmul <4 x float> %x, <float 0x7FF0000000000000, float 1.000000e+00, float 0xFFF0000000000000, float poison>
; CHECK-NEXT: fdiv nnan <4 x float> %[[#SCALED]], <float 1.000000e+00, float 3.000000e+00, float 1.000000e+00, float poison>
define <4 x float> @by_zero(<4 x float> %x) {
  %r = fdiv nnan <4 x float> %x, <float 0.0, float 3.0, float -0.0, float poison>
  ret <4 x float> %r
}

; CHECK-LABEL: @by_others(
; CHECK-NEXT: fdiv <2 x float> %x, <float 3.000000e+00, float poison>
define <2 x float> @by_others(<2 x float> %x) {
  %r = fdiv <2 x float> %x, <float 3.0, float poison>
  ret <2 x float> %r
}

; CHECK-LABEL: @by_splats(
; CHECK-NEXT: %third = fdiv <2 x float> %x, {{.*}}3.000000e+00
; CHECK-NEXT: fmul <2 x float> %third, {{.*}}0x7FF0000000000000
define <2 x float> @by_splats(<2 x float> %x) {
  %third = fdiv <2 x float> %x, splat (float 3.0)
  %r = fdiv <2 x float> %third, zeroinitializer
  ret <2 x float> %r
}
