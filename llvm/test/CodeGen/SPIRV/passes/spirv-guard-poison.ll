; No poison reaches a freeze. A second run finds nothing left to guard.
; RUN: opt -mtriple=spirv64 -passes=spirv-guard-poison,spirv-guard-poison -S %s | FileCheck %s

; CHECK-LABEL: @shift(
; CHECK-NEXT: %[[#AMOUNT:]] = and i32 %n, 31
; CHECK-NEXT: %bit = shl i32 1, %[[#AMOUNT]]
define i32 @shift(i32 %n) {
  %bit = shl nuw i32 1, %n
  %r = freeze i32 %bit
  ret i32 %r
}

; CHECK-LABEL: @convert(
; CHECK-NEXT: fcmp oge float %x, 0.0
; CHECK-NEXT: %[[#RAISED:]] = select
; CHECK-NEXT: fcmp olt float %[[#RAISED]], 2.56
; CHECK-NEXT: %[[#INSIDE:]] = select
; CHECK-NEXT: fptoui float %[[#INSIDE]] to i8
define i8 @convert(float %x) {
  %byte = fptoui float %x to i8
  %r = freeze i8 %byte
  ret i8 %r
}

; CHECK-LABEL: @lane(
; CHECK-NEXT: %[[#FITS:]] = icmp ult i32 %i, 3
; CHECK-NEXT: %[[#LANE:]] = select i1 %[[#FITS]], i32 %i, i32 0
; CHECK-NEXT: extractelement <3 x i32> %v, i32 %[[#LANE]]
define i32 @lane(<3 x i32> %v, i32 %i, i1 %is) {
  %part = extractelement <3 x i32> %v, i32 %i
  %r = select i1 %is, i32 %part, i32 0
  ret i32 %r
}
