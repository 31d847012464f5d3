;; The test is true for negative zero and positive infinity only.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK: %[[#either:]] = OpLogicalOr
; CHECK: OpSelect %[[#]] %[[#either]]
; EXECUTE: 0 0 0
; EXECUTE: -9223372036854775808 0 1
; EXECUTE: 9218868437227405312 0 1
; EXECUTE: 9221120237041090560 0 0

target triple = "spirv64-unknown-unknown"

define spir_func i64 @test(i64 %a, i64 %b) {
entry:
  %x = bitcast i64 %a to double
  %hit = call i1 @llvm.is.fpclass.f64(double %x, i32 544)
  %r = zext i1 %hit to i64
  ret i64 %r
}

declare i1 @llvm.is.fpclass.f64(double, i32)
