;; Each kernel fills the local memory that it reaches, since no driver does.
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s
; CHECK: error: in function 'test': only a kernel of this module can apply an initializer in local memory, as 'table' has
; EXECUTE: 0 0 49
; EXECUTE: 1 99 50

@table = internal addrspace(3) global [2 x i64] [i64 42, i64 43]
@zeros = internal addrspace(3) global [100 x i64] zeroinitializer
@seven = internal addrspace(3) global i64 7

define spir_func i64 @test(i64 %i, i64 %j) {
  %p = getelementptr [2 x i64], ptr addrspace(3) @table, i64 0, i64 %i
  %q = getelementptr [100 x i64], ptr addrspace(3) @zeros, i64 0, i64 %j
  %a = load volatile i64, ptr addrspace(3) %p
  %b = load volatile i64, ptr addrspace(3) %q
  %c = load volatile i64, ptr addrspace(3) @seven
  store volatile i64 -1, ptr addrspace(3) %q
  %ab = add i64 %a, %b
  %r = add i64 %ab, %c
  ret i64 %r
}
