; fminimum and fmaximum pass a NaN on and put -0 below +0, which fmin and fmax
; do not. @test takes four floats, and returns the least and the greatest.
; RUN: llc -O0 %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -O0 %s -filetype=obj -o - | spirv-val %}
; EXECUTE: 13835058056360099840 4575657222498942976 4683743615686541312
; EXECUTE: 9223372036854775808 0 2147483648
; EXECUTE: 4611686019492741120 4629700419080159232 9205357640488583168

target triple = "spirv64"

; CHECK: Begin function least
; CHECK: %[[#X:]] = OpCompositeExtract %[[#FLOAT:]] %[[#]] 0
; CHECK: %[[#Y:]] = OpCompositeExtract %[[#FLOAT]] %[[#]] 1
; CHECK: OpExtInst %[[#FLOAT]] %[[#]] fmin %[[#X]] %[[#Y]]
; CHECK: OpBitwiseOr
; CHECK: %[[#IS_NAN:]] = OpUnordered %[[#]] %[[#X]] %[[#Y]]
; CHECK-NEXT: %[[#R:]] = OpSelect %[[#FLOAT]] %[[#IS_NAN]]
; CHECK-NEXT: OpReturnValue %[[#R]]
define spir_func float @least(<2 x float> %v) {
  %r = call float @llvm.vector.reduce.fminimum.v2f32(<2 x float> %v)
  ret float %r
}

; Without reassoc, a sum goes from the first lane to the last.
; CHECK: Begin function in_order
; CHECK-NEXT: %[[#START:]] = OpFunctionParameter
; CHECK: %[[#X:]] = OpCompositeExtract %[[#FLOAT]] %[[#]] 0
; CHECK-NEXT: %[[#SUM:]] = OpFAdd %[[#FLOAT]] %[[#START]] %[[#X]]
; CHECK-NEXT: %[[#Y:]] = OpCompositeExtract %[[#FLOAT]] %[[#]] 1
; CHECK-NEXT: OpFAdd %[[#FLOAT]] %[[#SUM]] %[[#Y]]
define spir_func float @in_order(float %start, <4 x float> %v) {
  %r = call float @llvm.vector.reduce.fadd.v4f32(float %start, <4 x float> %v)
  ret float %r
}

define spir_func i64 @test(i64 %a, i64 %b) {
  %first = insertelement <2 x i64> poison, i64 %a, i32 0
  %both = insertelement <2 x i64> %first, i64 %b, i32 1
  %v = bitcast <2 x i64> %both to <4 x float>
  %least = call float @llvm.vector.reduce.fminimum.v4f32(<4 x float> %v)
  %greatest = call float @llvm.vector.reduce.fmaximum.v4f32(<4 x float> %v)
  %low = insertelement <2 x float> poison, float %least, i32 0
  %pair = insertelement <2 x float> %low, float %greatest, i32 1
  %r = bitcast <2 x float> %pair to i64
  ret i64 %r
}
