;; A 24-bit store writes three bytes and leaves its neighbours alone.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK: OpStore %[[#]] %[[#]] Aligned 8
; CHECK-COUNT-2: OpStore %[[#]] %[[#]] Aligned 1
; EXECUTE: 81985529216486895 0 9927932868821231
; EXECUTE: 0 -1 4294967040

target triple = "spirv64-unknown-unknown"

define spir_func i64 @test(i64 %a, i64 %b) {
entry:
  %slot = alloca i64, align 8
  store i64 %a, ptr %slot, align 8
  %field = getelementptr inbounds i8, ptr %slot, i64 1
  %n = trunc i64 %b to i24
  store i24 %n, ptr %field, align 1
  %w = load i56, ptr %slot, align 8
  %r = zext i56 %w to i64
  ret i64 %r
}
