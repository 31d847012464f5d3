; A variable leaves address space 0. If its address goes somewhere, all plain
; pointers become generic.
; RUN: opt -mtriple=spirv64 -passes=spirv-relocate-globals -S %s | FileCheck %s

; CHECK: @table = addrspace(1) constant
; CHECK: @escapes = addrspace(1) global
@table = constant [2 x i32] [i32 1, i32 2]
@escapes = global i32 0

; CHECK: getelementptr i32, ptr addrspace(1) @table
; CHECK-NEXT: load i32, ptr addrspace(1)
; CHECK-NEXT: %[[#ADDRESS:]] = addrspacecast ptr addrspace(1) @escapes to ptr addrspace(4)
; CHECK-NEXT: store ptr addrspace(4) %[[#ADDRESS]], ptr addrspace(4) %out
define i32 @f(i64 %i, ptr %out) {
  %p = getelementptr i32, ptr @table, i64 %i
  %v = load i32, ptr %p
  store ptr @escapes, ptr %out
  ret i32 %v
}
