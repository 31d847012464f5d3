;; The module is valid and returns a + 7; the poison lane does not become a
;; specialization constant.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK: %[[#hole:]] = OpUndef
; CHECK: OpConstantComposite %[[#]] %[[#]] %[[#hole]]
; EXECUTE: 5 0 12

target triple = "spirv64-unknown-unknown"

define spir_func i64 @test(i64 %a, i64 %b) {
  %v = insertelement <2 x i64> <i64 7, i64 poison>, i64 %a, i32 1
  %x = extractelement <2 x i64> %v, i32 0
  %y = extractelement <2 x i64> %v, i32 1
  %r = add i64 %x, %y
  ret i64 %r
}
