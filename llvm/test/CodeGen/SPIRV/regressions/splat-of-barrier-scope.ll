;; The kernel compiles although its vector constant repeats 2, the scope that
;; barrier() also needs.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK: %[[#two:]] = OpConstant %[[#]] 2{{$}}
; CHECK: OpControlBarrier %[[#two]] %[[#two]]

target triple = "spirv64-unknown-unknown"

declare spir_func void @_Z7barrierj(i32)

define spir_kernel void @quadruple(ptr addrspace(1) %p) {
  %v = load <4 x i32>, ptr addrspace(1) %p
  %r = shl <4 x i32> %v, <i32 2, i32 2, i32 2, i32 2>
  store <4 x i32> %r, ptr addrspace(1) %p
  call spir_func void @_Z7barrierj(i32 1)
  ret void
}
