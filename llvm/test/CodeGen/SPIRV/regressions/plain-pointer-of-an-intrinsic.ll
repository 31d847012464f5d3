; The table's address is stored, so every plain pointer becomes generic. That of
; an intrinsic cannot, unless it is overloaded.
; RUN: split-file %s %t
; RUN: llc -mtriple=spirv64 %t/hint.ll -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 %t/hint.ll -o - -filetype=obj | spirv-val %}
; RUN: not llc -mtriple=spirv64 %t/other.ll -o - 2>&1 | FileCheck %s --check-prefix=OTHER

; CHECK: %[[#TABLE:]] = OpVariable %[[#]] CrossWorkgroup
; CHECK: %[[#ADDRESS:]] = OpPtrCastToGeneric %[[#]] %[[#TABLE]]
; CHECK-NEXT: OpStore %[[#]] %[[#ADDRESS]]
; CHECK-NEXT: OpReturn

; OTHER: error: in function 'f': the intrinsic 'llvm.instrprof.cover' is not supported

;--- hint.ll
@table = internal global i32 7

define void @f(ptr %slot) {
  %mark = call ptr @llvm.invariant.start.p0(i64 4, ptr @table)
  store ptr @table, ptr %slot
  call void @llvm.invariant.end.p0(ptr %mark, i64 4, ptr @table)
  ret void
}

declare ptr @llvm.invariant.start.p0(i64, ptr)
declare void @llvm.invariant.end.p0(ptr, i64, ptr)
;--- other.ll
@table = internal global i32 7

define void @f(ptr %slot) {
  store ptr @table, ptr %slot
  call void @llvm.instrprof.cover(ptr @table, i64 0, i32 1, i32 0)
  ret void
}

declare void @llvm.instrprof.cover(ptr, i64, i32, i32)
