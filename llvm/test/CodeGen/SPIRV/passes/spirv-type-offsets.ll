; An offset in bytes becomes an index, where it is a whole number of elements.
; RUN: opt -mtriple=spirv64 -passes=spirv-type-offsets -S %s | FileCheck %s

; CHECK: %whole = getelementptr float, ptr %p, i64 3
; CHECK: %odd = getelementptr i8, ptr %p, i64 6
define void @f(ptr %p) {
  %whole = getelementptr i8, ptr %p, i64 12
  store float 0.0, ptr %whole
  %odd = getelementptr i8, ptr %p, i64 6
  store float 0.0, ptr %odd, align 2
  ret void
}
