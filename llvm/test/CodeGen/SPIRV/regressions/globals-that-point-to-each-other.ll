;; One link is a pointer, and the other an integer.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc %s -o - -filetype=obj | spirv-val %}

; CHECK: OpAtomicCompareExchange
; EXECUTE: 0 0 7

target triple = "spirv64-unknown-unknown"

@first = internal addrspace(1) global ptr addrspace(1) @second
@second = internal addrspace(1) global {i64, i64} {i64 ptrtoint (ptr addrspace(1) @first to i64), i64 7}

define spir_func i64 @test(i64 %a, i64 %b) {
  %address = load i64, ptr addrspace(1) @second
  %back = inttoptr i64 %address to ptr addrspace(1)
  %there = load ptr addrspace(1), ptr addrspace(1) %back
  %field = getelementptr i64, ptr addrspace(1) %there, i64 1
  %r = load i64, ptr addrspace(1) %field
  ret i64 %r
}
