; A pointer that closes a cycle is stored once, before the variables are used.
; RUN: opt -mtriple=spirv64 -passes=spirv-break-cycles -S %s | FileCheck %s

; CHECK: @a = internal addrspace(1) global ptr addrspace(1) @b
; CHECK: @b = internal addrspace(1) global [2 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 [[UNSET:-[0-9]+]] to
@a = internal addrspace(1) global ptr addrspace(1) @b
@b = internal addrspace(1) global [2 x ptr addrspace(1)] [ptr addrspace(1) @a, ptr addrspace(1) @b]
@head = internal addrspace(2) constant ptr addrspace(1) @a

; CHECK-LABEL: @through_another(
; CHECK-NEXT: call spir_func void @b.close()
define ptr addrspace(1) @through_another() {
  %p = load ptr addrspace(1), ptr addrspace(2) @head
  ret ptr addrspace(1) %p
}

; CHECK-LABEL: @unconcerned(
; CHECK-NEXT: ret void
define void @unconcerned() {
  ret void
}

; CHECK-LABEL: define internal spir_func void @b.close()
; CHECK: load atomic i32, ptr addrspace(1) @b.closed syncscope("device") acquire
; CHECK: cmpxchg ptr addrspace(1) @b, i64 [[UNSET]]
; CHECK: store atomic i32 1, ptr addrspace(1) @b.closed syncscope("device") release
