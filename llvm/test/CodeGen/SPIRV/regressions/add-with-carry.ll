;; The module is valid and returns the wrapped sum of a and b plus its carry.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK: %[[#sum:]] = OpIAdd %[[#]] %[[#a:]]
; CHECK: OpULessThan %[[#]] %[[#sum]] %[[#a]]
; EXECUTE: 2 3 5
; EXECUTE: -1 3 3

target triple = "spirv64-unknown-unknown"

declare { i64, i1 } @llvm.uadd.with.overflow.i64(i64, i64)

define spir_func i64 @test(i64 %a, i64 %b) {
  %pair = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %a, i64 %b)
  %sum = extractvalue { i64, i1 } %pair, 0
  %overflow = extractvalue { i64, i1 } %pair, 1
  %carry = zext i1 %overflow to i64
  %r = add i64 %sum, %carry
  ret i64 %r
}
