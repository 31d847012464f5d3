;; Eight comparison results pack into a byte, lane 0 in bit 0.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK: %[[#same:]] = OpIEqual
; CHECK: OpCompositeExtract %[[#]] %[[#same]] 7
; EXECUTE: 5 5 255
; EXECUTE: 1 2 254
; EXECUTE: 72057594054639616 0 123

target triple = "spirv64-unknown-unknown"

define spir_func i64 @test(i64 %a, i64 %b) {
entry:
  %u = bitcast i64 %a to <8 x i8>
  %v = bitcast i64 %b to <8 x i8>
  %same = icmp eq <8 x i8> %u, %v
  %mask = bitcast <8 x i1> %same to i8
  %r = zext i8 %mask to i64
  ret i64 %r
}
