;; Another module would find a placeholder in a cycle of variables.
; RUN: llc -mtriple=spirv64 %s -o - 2>%t.log | FileCheck %s --implicit-check-not=Export
; RUN: FileCheck %s --check-prefix=WARN --implicit-check-not=warning <%t.log
; RUN: sed 's/spir_kernel/spir_func/' %s | not llc -mtriple=spirv64 2>&1 | FileCheck %s --check-prefix=LIBRARY
; WARN: warning: in variable 'head': it cannot be exported, since its initializer leads to a cycle of pointers; make it static
; LIBRARY: error: in variable 'head': it cannot be exported

; CHECK-DAG: LinkageAttributes "leaf" Export
; CHECK-DAG: LinkageAttributes "k" Export
@head = addrspace(1) global ptr addrspace(1) @ring
@ring = addrspace(1) global [2 x ptr addrspace(1)] [ptr addrspace(1) @ring, ptr addrspace(1) @leaf]
@leaf = addrspace(1) global i32 7

define spir_kernel void @k(ptr addrspace(1) %out) {
  %first = load ptr addrspace(1), ptr addrspace(1) @head
  store ptr addrspace(1) %first, ptr addrspace(1) %out
  ret void
}
