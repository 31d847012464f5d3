; A byte swap exchanges ever larger groups.
; RUN: llc -O0 %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -O0 %s -filetype=obj -o - | spirv-val %}
; EXECUTE: 72623859790382856 0 578437695752307201
; EXECUTE: 255 4660 18374686479671637010

target triple = "spirv64"

; CHECK-DAG: %[[#SHORT:]] = OpTypeInt 16 0
; CHECK-DAG: %[[#EIGHT:]] = OpConstant %[[#SHORT]] 8{{$}}
; CHECK-DAG: %[[#LOW:]] = OpConstant %[[#SHORT]] 255{{$}}
; CHECK: %[[#X:]] = OpFunctionParameter %[[#SHORT]]
; CHECK-DAG: %[[#DOWN:]] = OpShiftRightLogical %[[#SHORT]] %[[#X]] %[[#EIGHT]]
; CHECK-DAG: %[[#FIRST:]] = OpBitwiseAnd %[[#SHORT]] %[[#DOWN]] %[[#LOW]]
; CHECK-DAG: %[[#KEPT:]] = OpBitwiseAnd %[[#SHORT]] %[[#X]] %[[#LOW]]
; CHECK-DAG: %[[#SECOND:]] = OpShiftLeftLogical %[[#SHORT]] %[[#KEPT]] %[[#EIGHT]]
; CHECK: %[[#R:]] = OpBitwiseOr %[[#SHORT]] %[[#FIRST]] %[[#SECOND]]
; CHECK-NEXT: OpReturnValue %[[#R]]
define spir_func i16 @swap(i16 %x) {
  %r = call i16 @llvm.bswap.i16(i16 %x)
  ret i16 %r
}

define spir_func i64 @test(i64 %a, i64 %b) {
  %long = call i64 @llvm.bswap.i64(i64 %a)
  %narrow = trunc i64 %b to i16
  %short = call spir_func i16 @swap(i16 %narrow)
  %wide = zext i16 %short to i64
  %r = xor i64 %long, %wide
  ret i64 %r
}
