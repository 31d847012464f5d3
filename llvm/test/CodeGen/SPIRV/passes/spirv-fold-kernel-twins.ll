; RUN: opt -mtriple=spirv64 -passes=spirv-fold-kernel-twins -S %s | FileCheck %s --implicit-check-not=kern_imp
; RUN: llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=SPIRV --implicit-check-not=warning --implicit-check-not=OpFMul

; SPIRV-COUNT-3: OpFMul

; As without the optimizer: the kernel gets the body.
; CHECK-LABEL: define spir_kernel void @plain(ptr addrspace(1) %p) !reqd_work_group_size
; CHECK-NEXT: load float, ptr addrspace(1) %p
define spir_kernel void @plain(ptr addrspace(1) %p) !reqd_work_group_size !0 {
  %slot = alloca ptr addrspace(1)
  store ptr addrspace(1) %p, ptr %slot
  %q = load ptr addrspace(1), ptr %slot
  call spir_func void @__clang_ocl_kern_imp_plain(ptr addrspace(1) %q)
  ret void
}

define spir_func void @__clang_ocl_kern_imp_plain(ptr addrspace(1) %own) !reqd_work_group_size !0 {
  %x = load float, ptr addrspace(1) %own
  %y = fmul float %x, %x
  store float %y, ptr addrspace(1) %own
  ret void
}

; As after the optimizer: the twin is not needed.
; CHECK-LABEL: define spir_kernel void @inlined(
; CHECK-NEXT: fmul
define spir_kernel void @inlined(ptr addrspace(1) %p, float %x) {
  %y = fmul float %x, %x
  store float %y, ptr addrspace(1) %p
  ret void
}

define spir_func void @__clang_ocl_kern_imp_inlined(ptr addrspace(1) %p, float %x) {
  %y = fmul float %x, %x
  store float %y, ptr addrspace(1) %p
  ret void
}

; A twin with two callers stays, without what only a kernel may have.
; CHECK-LABEL: define spir_kernel void @shared(
; CHECK-NEXT: call spir_func void @shared.callable(float %x)
; CHECK: define internal spir_func void @shared.callable(float %x) {
define spir_kernel void @shared(float %x) !reqd_work_group_size !0 {
  call spir_func void @__clang_ocl_kern_imp_shared(float %x)
  ret void
}

define spir_func void @__clang_ocl_kern_imp_shared(float %x) !reqd_work_group_size !0 {
  %y = fmul float %x, %x
  ret void
}

; CHECK-LABEL: define spir_func void @caller(
; CHECK-NEXT: call spir_func void @shared.callable(float %x)
; CHECK-NEXT: call spir_func void @elsewhere()
; CHECK: declare spir_func void @elsewhere()
define spir_func void @caller(float %x) {
  call spir_func void @__clang_ocl_kern_imp_shared(float %x)
  call spir_func void @__clang_ocl_kern_imp_elsewhere()
  ret void
}

declare !reqd_work_group_size !0 spir_func void @__clang_ocl_kern_imp_elsewhere()

!0 = !{i32 4, i32 1, i32 1}
