; A byte that is taken from a word stays in one.
; RUN: opt -mtriple=spirv32-unknown-vulkan1.1 -S %s -passes=spirv-lower-kernel-interface,spirv-legalize-operations,spirv-resolve-pointers,spirv-legalize-accesses | FileCheck %s

; CHECK-LABEL: define spir_kernel void @k
; CHECK-NOT: trunc
; CHECK: and i32 %{{.*}}, 255
; CHECK-NOT: trunc
; CHECK: ret void
define spir_kernel void @k(ptr addrspace(1) %out, i8 %byte) {
  %word = zext i8 %byte to i32
  store i32 %word, ptr addrspace(1) %out
  ret void
}
