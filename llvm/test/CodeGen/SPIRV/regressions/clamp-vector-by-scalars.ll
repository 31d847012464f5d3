;; The scalar bounds are splatted, so that every operand of fclamp is a vector.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK: %[[#low:]] = OpConstantNull %[[#v4:]]
; CHECK: %[[#high:]] = OpConstantComposite %[[#v4]]
; CHECK: OpExtInst %[[#v4]] %[[#]] fclamp %[[#]] %[[#low]] %[[#high]]

target triple = "spirv64-unknown-unknown"

declare spir_func <4 x float> @_Z5clampDv4_fff(<4 x float>, float, float)

define spir_kernel void @saturate(ptr addrspace(1) %p) {
  %v = load <4 x float>, ptr addrspace(1) %p
  %r = call spir_func <4 x float> @_Z5clampDv4_fff(<4 x float> %v, float 0.0, float 1.0)
  store <4 x float> %r, ptr addrspace(1) %p
  ret void
}
