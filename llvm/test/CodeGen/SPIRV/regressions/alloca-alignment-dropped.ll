;; An over-aligned local variable carries an Alignment decoration.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK: OpDecorate %[[#line:]] Alignment 64
; CHECK: %[[#line]] = OpVariable

target triple = "spirv64-unknown-unknown"

declare spir_func void @consume(ptr)

define spir_kernel void @k() {
  %line = alloca [16 x i32], align 64
  call spir_func void @consume(ptr %line)
  ret void
}
