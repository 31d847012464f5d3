;; An alloca in a loop is one variable only if no callee can keep its address.
; RUN: llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --implicit-check-not=warning --implicit-check-not=INTEL
; RUN: sed 's/;KEEP//' %s | not llc -mtriple=spirv64 2>&1 | FileCheck %s --check-prefix=KEPT
; RUN: sed 's/;RETURN//' %s | not llc -mtriple=spirv64 2>&1 | FileCheck %s --check-prefix=KEPT
; CHECK: OpVariable
; KEPT: error: in function 'test': an alloca in a loop needs SPV_INTEL_variable_length_array; add
; EXECUTE: 5 0 20

define internal spir_func ptr @double(ptr %item, ptr %last) noinline {
  %copy = alloca ptr
  store ptr %item, ptr %copy
  %address = load ptr, ptr %copy
  %old = load i64, ptr %address
  %new = shl i64 %old, 1
  store i64 %new, ptr %address
  ;KEEP store ptr %address, ptr %last
  ret ptr %address
}

define spir_func i64 @test(i64 %count, i64 %unused) {
entry:
  %last = alloca ptr
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %total, %loop ]
  %item = alloca i64
  store i64 %i, ptr %item
  %same = call spir_func ptr @double(ptr %item, ptr %last)
  ;RETURN store ptr %same, ptr %last
  %doubled = load i64, ptr %same
  %total = add i64 %sum, %doubled
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, %count
  br i1 %more, label %loop, label %done
done:
  ret i64 %total
}
