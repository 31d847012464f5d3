;; A frozen value is some number, whatever its operations were given.
; RUN: llc -mtriple=spirv64 %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 %s -o - -filetype=obj | spirv-val %}
; EXECUTE: 0 0 0
; EXECUTE: -1 1 3

; CHECK-NOT: Wrap
; CHECK: %[[#amount:]] = OpBitwiseAnd
; CHECK: OpShiftLeftLogical %[[#]] %[[#]] %[[#amount]]
define internal spir_func i64 @bit(i64 %n) {
  %bit = shl nuw nsw i64 1, %n
  ret i64 %bit
}

define internal spir_func i64 @mask(i64 %x, i64 %mask) {
  %frozen = freeze i64 %x
  %r = and i64 %frozen, %mask
  ret i64 %r
}

; CHECK: OpFunctionCall
; CHECK: %[[#lane:]] = OpBitwiseAnd
; CHECK: OpVectorExtractDynamic %[[#]] %[[#]] %[[#lane]]
; CHECK: OpFOrdLessThan
; CHECK: %[[#number:]] = OpSelect
; CHECK: OpConvertFToS %[[#]] %[[#number]]
define spir_func i64 @test(i64 %mask, i64 %good) {
  %is.good = icmp ne i64 %good, 0
  %n = select i1 %is.good, i64 0, i64 70
  %bit = call spir_func i64 @bit(i64 %n)
  %lane = extractelement <2 x i64> <i64 1, i64 poison>, i64 %n
  %float = select i1 %is.good, float 1.5, float 0x7FF0000000000000
  %integer = fptosi float %float to i64
  %two = add nsw i64 %bit, %lane
  %three = add nsw i64 %two, %integer
  %r = call spir_func i64 @mask(i64 %three, i64 %mask)
  ret i64 %r
}

;; A vector that is poison as a whole stays a vector.
; CHECK: OpCompositeInsert
; CHECK: OpVectorShuffle
define spir_func <2 x i32> @splat(i32 %x) {
  %one = insertelement <2 x i32> poison, i32 %x, i32 0
  %both = shufflevector <2 x i32> %one, <2 x i32> poison, <2 x i32> <i32 0, i32 poison>
  %r = freeze <2 x i32> %both
  ret <2 x i32> %r
}
