; Vulkan leaves the remainder of a negative number open.
; RUN: opt -mtriple=spirv1.6-unknown-vulkan1.3-compute -passes=spirv-resolve-metadata,spirv-prepare-globals,spirv-lower-builtins,spirv-lower-math-for-vulkan -S %s | FileCheck %s

; CHECK: %[[#QUOTIENT:]] = sdiv i32 %a, %b
; CHECK-NEXT: %[[#WHOLE:]] = mul i32 %[[#QUOTIENT]], %b
; CHECK-NEXT: sub i32 %a, %[[#WHOLE]]
define i32 @f(i32 %a, i32 %b) {
  %r = srem i32 %a, %b
  ret i32 %r
}
