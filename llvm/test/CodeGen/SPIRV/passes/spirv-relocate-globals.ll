; A variable leaves address space 0 unless its address goes somewhere.
; RUN: opt -mtriple=spirv64 -passes=spirv-relocate-globals -S %s | FileCheck %s

; CHECK: @table = addrspace(1) constant
; CHECK: @escapes = global
@table = constant [2 x i32] [i32 1, i32 2]
@escapes = global i32 0

; CHECK: getelementptr i32, ptr addrspace(1) @table
; CHECK-NEXT: load i32, ptr addrspace(1)
define i32 @f(i64 %i, ptr %out) {
  %p = getelementptr i32, ptr @table, i64 %i
  %v = load i32, ptr %p
  store ptr @escapes, ptr %out
  ret i32 %v
}
