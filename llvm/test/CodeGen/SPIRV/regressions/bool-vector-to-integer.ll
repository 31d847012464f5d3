;; The module is valid and returns a mask whose bit i says whether byte i of a
;; is below byte i of b.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK: %[[#below:]] = OpULessThan
; CHECK: OpCompositeExtract %[[#]] %[[#below]] 7
; EXECUTE: 65280 16843009 13

target triple = "spirv64-unknown-unknown"

define spir_func i64 @test(i64 %a, i64 %b) {
  %x = bitcast i64 %a to <8 x i8>
  %y = bitcast i64 %b to <8 x i8>
  %below = icmp ult <8 x i8> %x, %y
  %mask = bitcast <8 x i1> %below to i8
  %r = zext i8 %mask to i64
  ret i64 %r
}
