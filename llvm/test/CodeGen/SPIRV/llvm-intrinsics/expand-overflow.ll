; @test returns the flags of the six intrinsics, one in each bit.
; RUN: llc -O0 %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -O0 %s -filetype=obj -o - | spirv-val %}
; EXECUTE: 3 2 0
; EXECUTE: -1 1 1
; EXECUTE: 9223372036854775807 1 2
; EXECUTE: -9223372036854775808 1 8
; EXECUTE: -9223372036854775808 -1 55
; EXECUTE: 4294967296 4294967296 48
; EXECUTE: 4294967296 2147483648 32

target triple = "spirv64"

; CHECK: Begin function product
; CHECK-NEXT: %[[#X:]] = OpFunctionParameter %[[#INT:]]
; CHECK-NEXT: %[[#Y:]] = OpFunctionParameter
; CHECK: %[[#LOW:]] = OpIMul %[[#INT]] %[[#X]] %[[#Y]]
; CHECK-NEXT: %[[#HIGH:]] = OpExtInst %[[#INT]] %[[#]] u_mul_hi %[[#X]] %[[#Y]]
; CHECK-NEXT: %[[#FLAG:]] = OpINotEqual %[[#]] %[[#HIGH]]
; CHECK-NEXT: %[[#PAIR:]] = OpCompositeInsert %[[#]] %[[#LOW]] %[[#]] 0
; CHECK-NEXT: OpCompositeInsert %[[#]] %[[#FLAG]] %[[#PAIR]] 1
define spir_func { i32, i1 } @product(i32 %x, i32 %y) {
  %r = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %x, i32 %y)
  ret { i32, i1 } %r
}

define spir_func i64 @test(i64 %a, i64 %b) {
  %uadd = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %a, i64 %b)
  %uadd.flag = extractvalue { i64, i1 } %uadd, 1
  %uadd.bit = select i1 %uadd.flag, i64 1, i64 0
  %r0 = or i64 0, %uadd.bit
  %sadd = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %a, i64 %b)
  %sadd.flag = extractvalue { i64, i1 } %sadd, 1
  %sadd.bit = select i1 %sadd.flag, i64 2, i64 0
  %r1 = or i64 %r0, %sadd.bit
  %usub = call { i64, i1 } @llvm.usub.with.overflow.i64(i64 %a, i64 %b)
  %usub.flag = extractvalue { i64, i1 } %usub, 1
  %usub.bit = select i1 %usub.flag, i64 4, i64 0
  %r2 = or i64 %r1, %usub.bit
  %ssub = call { i64, i1 } @llvm.ssub.with.overflow.i64(i64 %a, i64 %b)
  %ssub.flag = extractvalue { i64, i1 } %ssub, 1
  %ssub.bit = select i1 %ssub.flag, i64 8, i64 0
  %r3 = or i64 %r2, %ssub.bit
  %umul = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %a, i64 %b)
  %umul.flag = extractvalue { i64, i1 } %umul, 1
  %umul.bit = select i1 %umul.flag, i64 16, i64 0
  %r4 = or i64 %r3, %umul.bit
  %smul = call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %a, i64 %b)
  %smul.flag = extractvalue { i64, i1 } %smul, 1
  %smul.bit = select i1 %smul.flag, i64 32, i64 0
  %r5 = or i64 %r4, %smul.bit
  ret i64 %r5
}
