; Arithmetic on bfloat is done in floats.
; RUN: opt -mtriple=spirv64 -passes=spirv-expand-bfloat -S %s | FileCheck %s

; CHECK-LABEL: @add(
; CHECK: fadd float
define bfloat @add(bfloat %a, bfloat %b) {
  %r = fadd bfloat %a, %b
  ret bfloat %r
}
