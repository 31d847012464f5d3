; What is linked in is lowered in turn, and nothing is left to import.
; RUN: split-file %s %t
; RUN: llvm-as %t/library.ll -o %t/library.bc
; RUN: opt -mtriple=spirv64-unknown-vulkan --spirv-libclc=%t/library.bc -passes=spirv-expand-operations,spirv-link-libclc -S %t/input.ll | FileCheck %s --implicit-check-not=@_Z4tanhf

; CHECK: call spir_func float @_Z4fmodff(float %x, float %y)
; CHECK: define internal spir_func float @_Z4fmodff(
; CHECK-NEXT: call spir_func float @_Z3sinf(float %x)
; CHECK: define internal spir_func float @_Z3sinf(
; CHECK-NEXT: call float @llvm.fabs.f32(float %x)

;--- input.ll
define spir_kernel void @k(ptr addrspace(1) %p, float %x, float %y) {
  %r = frem float %x, %y
  store float %r, ptr addrspace(1) %p
  ret void
}
;--- library.ll
define spir_func float @_Z4fmodff(float %x, float %y) {
  %r = call float @llvm.sin.f32(float %x)
  ret float %r
}
define spir_func float @_Z3sinf(float %x) {
  %r = call spir_func float @_Z4fabsf(float %x)
  ret float %r
}
define spir_func float @_Z4tanhf(float %x) {
  ret float %x
}
declare float @llvm.sin.f32(float)
declare spir_func float @_Z4fabsf(float)
