; A division of integers in limbs becomes a loop.
; RUN: opt -mtriple=spirv64 -passes=spirv-expand-wide-integers -S %s | FileCheck %s

; CHECK-LABEL: @divide(
; CHECK-NOT: udiv i128
; CHECK: ret i128
define i128 @divide(i128 %a, i128 %b) {
  %r = udiv i128 %a, %b
  ret i128 %r
}
