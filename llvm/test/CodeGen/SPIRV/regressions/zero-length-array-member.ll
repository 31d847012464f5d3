;; A trailing zero-length array can be indexed and adds nothing to the size of
;; its struct.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK-NOT: OpTypeRuntimeArray
; CHECK: OpReturnValue
; EXECUTE: 1 42 42

target triple = "spirv64-unknown-unknown"

%packet = type { i64, [0 x i64] }

define spir_func i64 @test(i64 %a, i64 %b) {
entry:
  %buf = alloca [8 x i64], align 8
  %third = getelementptr inbounds [8 x i64], ptr %buf, i64 0, i64 3
  store i64 %b, ptr %third, align 8
  %item = getelementptr %packet, ptr %buf, i64 1, i32 1, i64 %a
  %r = load i64, ptr %item, align 8
  ret i64 %r
}
