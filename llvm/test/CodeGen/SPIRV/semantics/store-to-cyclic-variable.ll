;; What is stored into a variable that pointed to itself stays there.
; RUN: llc -mtriple=spirv64 %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 %s -o - -filetype=obj | spirv-val %}
; EXECUTE: -1 0 -1
; EXECUTE: 0 1 1

; CHECK-COUNT-1: OpAtomicCompareExchange
; CHECK-NOT: OpAtomicCompareExchange
@self = internal addrspace(1) global ptr addrspace(1) @self

define spir_func i64 @read() noinline {
  %v = load i64, ptr addrspace(1) @self
  ret i64 %v
}

define spir_func i64 @test(i64 %stored, i64 %only.reads) {
  %first = call spir_func i64 @read()
  %is.self = icmp eq i64 %first, ptrtoint (ptr addrspace(1) @self to i64)
  %answer = zext i1 %is.self to i64
  store i64 %stored, ptr addrspace(1) @self
  %second = call spir_func i64 @read()
  %reads = icmp ne i64 %only.reads, 0
  %r = select i1 %reads, i64 %answer, i64 %second
  ret i64 %r
}
