;; The high half of a 128-bit product is computed without a 128-bit type.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK-NOT: OpTypeInt 128
; CHECK: OpIMul
; EXECUTE: 3 4 0
; EXECUTE: 1099511627776 1073741824 64
; EXECUTE: -1 -1 -2

target triple = "spirv64-unknown-unknown"

define spir_func i64 @test(i64 %a, i64 %b) {
entry:
  %x = zext i64 %a to i128
  %y = zext i64 %b to i128
  %p = mul nuw i128 %x, %y
  %top = lshr i128 %p, 64
  %r = trunc i128 %top to i64
  ret i64 %r
}
