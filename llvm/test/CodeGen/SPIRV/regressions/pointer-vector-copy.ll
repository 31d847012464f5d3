;; Two pointers copied as one vector arrive unchanged, with no vector of
;; pointers in the output.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK-NOT: OpTypeVector
; CHECK: OpISub
; EXECUTE: 50 8 42
; EXECUTE: 3 10 -7

target triple = "spirv64-unknown-unknown"

define spir_func i64 @test(i64 %a, i64 %b) {
entry:
  %x = alloca i64, align 8
  %y = alloca i64, align 8
  %from = alloca [2 x ptr], align 16
  %to = alloca [2 x ptr], align 16
  store i64 %a, ptr %x, align 8
  store i64 %b, ptr %y, align 8
  %from1 = getelementptr inbounds [2 x ptr], ptr %from, i64 0, i64 1
  store ptr %x, ptr %from, align 16
  store ptr %y, ptr %from1, align 8
  %both = load <2 x ptr>, ptr %from, align 16
  store <2 x ptr> %both, ptr %to, align 16
  %to1 = getelementptr inbounds [2 x ptr], ptr %to, i64 0, i64 1
  %p = load ptr, ptr %to, align 16
  %q = load ptr, ptr %to1, align 8
  %u = load i64, ptr %p, align 8
  %v = load i64, ptr %q, align 8
  %r = sub i64 %u, %v
  ret i64 %r
}
