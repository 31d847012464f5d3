;; The selector keeps only its low three bits.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK: %[[#mask:]] = OpConstant %[[#]] 7{{$}}
; CHECK: OpBitwiseAnd %[[#]] %[[#]] %[[#mask]]
; CHECK: OpSwitch
; EXECUTE: 1 0 100
; EXECUTE: 8 1 100
; EXECUTE: 2 3 500
; EXECUTE: 20 1 500
; EXECUTE: 2 0 0

target triple = "spirv64-unknown-unknown"

define spir_func i64 @test(i64 %a, i64 %b) {
entry:
  %sum = add i64 %a, %b
  %sel = trunc i64 %sum to i3
  switch i3 %sel, label %other [
    i3 1, label %one
    i3 -3, label %five
  ]
one:
  ret i64 100
five:
  ret i64 500
other:
  ret i64 0
}
