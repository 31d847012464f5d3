; What SPIR-V cannot say about symbols is rewritten.
; RUN: opt -mtriple=spirv64 -passes=spirv-prepare-globals -S %s | FileCheck %s

; CHECK: @a = addrspace(1) global ptr addrspace(1) null
; CHECK-NOT: alias
@a = addrspace(1) global ptr addrspace(1) null
@other = internal alias ptr addrspace(1), ptr addrspace(1) @a

; CHECK-LABEL: define i8 @generic(
; CHECK-NEXT: addrspacecast ptr addrspace(1) @literal to ptr addrspace(4)
@literal = private addrspace(1) constant i8 1
define i8 @generic() {
  %v = load i8, ptr addrspace(4) addrspacecast (ptr addrspace(1) @literal to ptr addrspace(4))
  ret i8 %v
}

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
