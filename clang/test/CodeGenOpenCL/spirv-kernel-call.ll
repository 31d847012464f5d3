; This is how clang 19 calls a kernel. Later verifiers refuse the convention, and
; the optimizer deletes a call that has another than its callee.
; RUN: llc %s -o - | FileCheck %s
; RUN: %clang -target spirv64 -O0 -S %s -o - | FileCheck %s
; RUN: %clang -target spirv64 -O2 -S %s -o - | FileCheck %s --check-prefix=INLINED

; CHECK: OpName %[[COPY:.+]] "inner.callable"
; CHECK: OpFunctionCall %{{.+}} %[[COPY]]
; INLINED-COUNT-2: OpStore

target triple = "spirv64"

define spir_kernel void @inner(ptr addrspace(1) %p) {
  store i32 7, ptr addrspace(1) %p
  ret void
}

define spir_kernel void @outer(ptr addrspace(1) %p) {
  call spir_kernel void @inner(ptr addrspace(1) %p)
  ret void
}
