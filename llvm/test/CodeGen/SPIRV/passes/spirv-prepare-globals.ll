; What SPIR-V cannot say about symbols is rewritten.
; RUN: opt -mtriple=spirv64 -passes=spirv-prepare-globals -S %s | FileCheck %s

; CHECK: @a = addrspace(1) global ptr addrspace(1) @b
; CHECK: @b = addrspace(1) global ptr addrspace(1) inttoptr (i64 -1 to ptr addrspace(1))
; CHECK-NOT: alias
@a = addrspace(1) global ptr addrspace(1) @b
@b = addrspace(1) global ptr addrspace(1) @a
@other = internal alias ptr addrspace(1), ptr addrspace(1) @a

; CHECK-LABEL: define spir_kernel void @inner(
; CHECK-NEXT: %[[#ADDRESS:]] = ptrtoint ptr addrspace(1) @a to i64
; CHECK-NEXT: cmpxchg ptr addrspace(1) @b, i64 -1, i64 %[[#ADDRESS]]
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
