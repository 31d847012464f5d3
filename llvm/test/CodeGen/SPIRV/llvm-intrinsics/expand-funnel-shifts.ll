; No shift in the expansion may be by the whole width, also for an amount of 0.
; RUN: llc -O0 %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -O0 %s -filetype=obj -o - | spirv-val %}
; EXECUTE: 81985529216486895 0 81985529216486895
; EXECUTE: 81985529216486895 64 81985529216486831
; EXECUTE: 81985529216486895 18446744073709551613 17790859839977656448
; EXECUTE: 7 5 14411518807585587424

target triple = "spirv64"

; CHECK-DAG: %[[#INT:]] = OpTypeInt 32 0
; CHECK-DAG: %[[#C3:]] = OpConstant %[[#INT]] 3{{$}}
; CHECK-DAG: %[[#C29:]] = OpConstant %[[#INT]] 29{{$}}

; CHECK: Begin function rotate
; CHECK-NEXT: %[[#X:]] = OpFunctionParameter
; CHECK-NEXT: %[[#N:]] = OpFunctionParameter
; CHECK: OpExtInst %[[#INT]] %[[#]] rotate %[[#X]] %[[#N]]
define spir_func i32 @rotate(i32 %x, i32 %n) {
  %r = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 %n)
  ret i32 %r
}

; CHECK: Begin function by_constant
; CHECK-NEXT: %[[#X:]] = OpFunctionParameter
; CHECK-NEXT: %[[#Y:]] = OpFunctionParameter
; CHECK: %[[#HIGH:]] = OpShiftLeftLogical %[[#INT]] %[[#X]] %[[#C29]]
; CHECK-NEXT: %[[#LOW:]] = OpShiftRightLogical %[[#INT]] %[[#Y]] %[[#C3]]
; CHECK-NEXT: OpBitwiseOr %[[#INT]] %[[#HIGH]] %[[#LOW]]
define spir_func i32 @by_constant(i32 %x, i32 %y) {
  %r = call i32 @llvm.fshr.i32(i32 %x, i32 %y, i32 35)
  ret i32 %r
}

; CHECK: Begin function test
; CHECK: OpUMod
define spir_func i64 @test(i64 %a, i64 %b) {
  %left = call i64 @llvm.fshl.i64(i64 %a, i64 %b, i64 %b)
  %right = call i64 @llvm.fshr.i64(i64 %a, i64 %b, i64 %b)
  %r = sub i64 %left, %right
  ret i64 %r
}
