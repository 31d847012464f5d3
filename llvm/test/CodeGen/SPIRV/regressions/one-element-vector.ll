;; One-element vectors behave as scalars.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK-NOT: OpTypeVector
; CHECK: OpISub
; EXECUTE: 20 6 42
; EXECUTE: 1 2 -3

target triple = "spirv64-unknown-unknown"

define spir_func <1 x i64> @scaled_gap(<1 x i64> %u, <1 x i64> %v) {
  %d = sub <1 x i64> %u, %v
  %m = mul <1 x i64> %d, <i64 3>
  ret <1 x i64> %m
}

define spir_func i64 @test(i64 %a, i64 %b) {
entry:
  %slot = alloca <1 x i64>, align 8
  %u = insertelement <1 x i64> poison, i64 %a, i32 0
  %v = insertelement <1 x i64> poison, i64 %b, i32 0
  %d = call spir_func <1 x i64> @scaled_gap(<1 x i64> %u, <1 x i64> %v)
  store <1 x i64> %d, ptr %slot, align 8
  %w = load <1 x i64>, ptr %slot, align 8
  %r = extractelement <1 x i64> %w, i32 0
  ret i64 %r
}
