;; clang casts the address of a C variable to a plain pointer. That must not
;; become a pointer to the stack.
; RUN: llc -mtriple=spirv64 %s -o - | FileCheck %s --implicit-check-not=OpGenericCastToPtr
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 %s -o - -filetype=obj | spirv-val %}
; EXECUTE: 1 0 22

; CHECK: OpPtrCastToGeneric
@table = internal addrspace(1) constant [2 x i64] [i64 11, i64 22]

define internal spir_func i64 @read(ptr %table, i64 %index) {
  %entry = getelementptr i64, ptr %table, i64 %index
  %value = load i64, ptr %entry
  ret i64 %value
}

define spir_func i64 @test(i64 %index, i64 %unused) {
  %r = call spir_func i64 @read(ptr addrspacecast (ptr addrspace(1) @table to ptr), i64 %index)
  ret i64 %r
}
