;; The module is valid and stores 1 exactly when the sign bit of every lane is
;; set.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK: %[[#signs:]] = OpSLessThan
; CHECK: OpAll %[[#]] %[[#signs]]

target triple = "spirv64-unknown-unknown"

declare spir_func i32 @_Z3allDv2_i(<2 x i32>)

define spir_kernel void @all_negative(ptr addrspace(1) %out, <2 x i32> %v) {
  %r = call spir_func i32 @_Z3allDv2_i(<2 x i32> %v)
  store i32 %r, ptr addrspace(1) %out
  ret void
}
