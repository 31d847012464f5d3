; What SPIR-V cannot say about symbols is rewritten.
; RUN: opt -mtriple=spirv64 -passes=spirv-prepare-globals -S %s | FileCheck %s

; CHECK: @a = addrspace(1) global ptr addrspace(1) null
; CHECK-NOT: alias
@a = addrspace(1) global ptr addrspace(1) null
@other = internal alias ptr addrspace(1), ptr addrspace(1) @a

; CHECK-LABEL: define spir_kernel void @inner(
define spir_kernel void @inner() {
  ret void
}

; CHECK-LABEL: define spir_kernel void @outer(
; CHECK: call spir_func void @inner.callable()
; CHECK-NEXT: store i8 0, ptr addrspace(1) @a
define spir_kernel void @outer() {
  call spir_func void @inner()
  store i8 0, ptr addrspace(1) @other
  call void @elsewhere()
  ret void
}

; CHECK: declare void @elsewhere()
define available_externally void @elsewhere() {
  ret void
}

; CHECK: define internal spir_func void @inner.callable()
