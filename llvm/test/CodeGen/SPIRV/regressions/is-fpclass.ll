;; The module is valid and returns 1 exactly when the bits of a are a NaN or an
;; infinity.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK: %[[#magnitude:]] = OpConstant %[[#]] 9223372036854775807
; CHECK: OpBitwiseAnd %[[#]] %[[#]] %[[#magnitude]]
; EXECUTE: 0 0 0
; EXECUTE: -1 0 1
; EXECUTE: 9218868437227405312 0 1

target triple = "spirv64-unknown-unknown"

declare i1 @llvm.is.fpclass.f64(double, i32 immarg)

define spir_func i64 @test(i64 %a, i64 %b) {
  %x = bitcast i64 %a to double
  %special = call i1 @llvm.is.fpclass.f64(double %x, i32 519)
  %r = zext i1 %special to i64
  ret i64 %r
}
