;; As the optimizer and C front ends write tables.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc %s -o - -filetype=obj | spirv-val %}

; CHECK: OpVariable %[[#]] CrossWorkgroup
; EXECUTE: 0 1 7
; EXECUTE: 2 2 18

target triple = "spirv64-unknown-unknown"

@table = private constant [3 x i64] [i64 2, i64 5, i64 9]

define spir_func i64 @test(i64 %a, i64 %b) {
  %copy = alloca [3 x i64]
  call void @llvm.memcpy(ptr %copy, ptr @table, i64 24, i1 false)
  %p = getelementptr i64, ptr @table, i64 %a
  %q = getelementptr i64, ptr %copy, i64 %b
  %x = load i64, ptr %p
  %y = load i64, ptr %q
  %r = add i64 %x, %y
  ret i64 %r
}
