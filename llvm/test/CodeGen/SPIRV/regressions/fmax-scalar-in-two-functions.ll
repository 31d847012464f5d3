;; Both kernels compile, each to an fmax of a vector and the splatted scalar.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK: %[[#first:]] = OpVectorShuffle
; CHECK: fmax %[[#]] %[[#first]]
; CHECK: %[[#second:]] = OpVectorShuffle
; CHECK: fmax %[[#]] %[[#second]]

target triple = "spirv64-unknown-unknown"

declare spir_func <4 x float> @_Z4fmaxDv4_ff(<4 x float>, float)

define spir_kernel void @first(ptr addrspace(1) %p, float %low) {
  %v = load <4 x float>, ptr addrspace(1) %p
  %r = call spir_func <4 x float> @_Z4fmaxDv4_ff(<4 x float> %v, float %low)
  store <4 x float> %r, ptr addrspace(1) %p
  ret void
}

define spir_kernel void @second(ptr addrspace(1) %p, float %low) {
  %v = load <4 x float>, ptr addrspace(1) %p
  %r = call spir_func <4 x float> @_Z4fmaxDv4_ff(<4 x float> %v, float %low)
  store <4 x float> %r, ptr addrspace(1) %p
  ret void
}
