;; OpPhi comes first in its block; the function returns 2 * a + 5 for b = 0, 5 *
;; a for b = 1, and 0 otherwise.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK: %[[#twice:]] = OpShiftLeftLogical
; CHECK: %[[#term:]] = OpPhi
; CHECK-NEXT: OpIAdd %[[#]] %[[#twice]] %[[#term]]
; EXECUTE: 4 0 13
; EXECUTE: 4 1 20
; EXECUTE: 4 2 0

target triple = "spirv64-unknown-unknown"

define spir_func i64 @test(i64 %a, i64 %b) {
entry:
  %0 = shl i64 %a, 1 ; unnamed, because an OpName would keep it in this block
  %low = trunc i64 %b to i32
  switch i32 %low, label %other [
    i32 0, label %join
    i32 1, label %one
  ]

one:
  %triple = mul i64 %a, 3
  br label %join

join:
  %term = phi i64 [ %triple, %one ], [ 5, %entry ]
  %r = add i64 %0, %term
  ret i64 %r

other:
  ret i64 0
}
