;; The carrier of <1 x i128> is an i128, which has a carrier of its own.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc %s -o - -filetype=obj | spirv-val %}

; CHECK: %[[#x:]] = OpFunctionParameter
; CHECK: OpCompositeExtract %[[#]] %[[#x]] 1
; EXECUTE: 3 4 4

target triple = "spirv64-unknown-unknown"

define spir_func i64 @high(<1 x i128> %x) {
  %halves = bitcast <1 x i128> %x to <2 x i64>
  %r = extractelement <2 x i64> %halves, i32 1
  ret i64 %r
}

define spir_func i64 @test(i64 %a, i64 %b) {
  %low = insertelement <2 x i64> poison, i64 %a, i32 0
  %both = insertelement <2 x i64> %low, i64 %b, i32 1
  %x = bitcast <2 x i64> %both to <1 x i128>
  %r = call spir_func i64 @high(<1 x i128> %x)
  ret i64 %r
}
