; An operation on a type that the target lacks is done on its carrier.
; RUN: opt -mtriple=spirv64 -passes=spirv-legalize-operations -S %s | FileCheck %s

; CHECK-LABEL: @narrow(
; CHECK: %[[#SUM:]] = add i16
; CHECK-NEXT: and i16 %[[#SUM]], 8191
define i13 @narrow(i13 %a, i13 %b) {
  %r = add i13 %a, %b
  ret i13 %r
}

; CHECK-LABEL: @long(
; CHECK: fadd <4 x float>
; CHECK: fadd <3 x float>
define <7 x float> @long(<7 x float> %a, <7 x float> %b) {
  %r = fadd <7 x float> %a, %b
  ret <7 x float> %r
}
