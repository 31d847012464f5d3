; RUN: llc -mtriple=spirv64 %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 %s -o - -filetype=obj | spirv-val %}
; With the columns (a, 2) and (3, b), the transpose times the matrix.
; EXECUTE: 1 4 52

; CHECK: OpIMul
define spir_func i64 @test(i64 %a, i64 %b) {
  %slot = alloca [4 x i64]
  %first = insertelement <4 x i64> <i64 0, i64 2, i64 3, i64 0>, i64 %a, i32 0
  %m = insertelement <4 x i64> %first, i64 %b, i32 3
  call void @llvm.matrix.column.major.store.v4i64.i64(<4 x i64> %m, ptr %slot, i64 2, i1 0, i32 2, i32 2)
  %loaded = call <4 x i64> @llvm.matrix.column.major.load.v4i64.i64(ptr %slot, i64 2, i1 0, i32 2, i32 2)
  %t = call <4 x i64> @llvm.matrix.transpose(<4 x i64> %loaded, i32 2, i32 2)
  %product = call <4 x i64> @llvm.matrix.multiply(<4 x i64> %t, <4 x i64> %m, i32 2, i32 2, i32 2)
  %r = call i64 @llvm.vector.reduce.add(<4 x i64> %product)
  ret i64 %r
}
declare void @llvm.matrix.column.major.store.v4i64.i64(<4 x i64>, ptr, i64, i1, i32, i32)
declare <4 x i64> @llvm.matrix.column.major.load.v4i64.i64(ptr, i64, i1, i32, i32)
