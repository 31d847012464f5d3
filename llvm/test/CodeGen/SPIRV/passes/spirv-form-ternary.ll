; Three operations on three values become one. This chooses b or c by a.
; RUN: opt -mtriple=spirv64 --spirv-ext=+SPV_INTEL_ternary_bitwise_function -passes=spirv-form-ternary -S %s | FileCheck %s

; CHECK-LABEL: @f(
; CHECK-NEXT: %r = call i32 @llvm.spv.op.BitwiseFunctionINTEL(i32 %b, i32 %c, i32 %a, i32 172)
; CHECK-NEXT: ret i32 %r
define i32 @f(i32 %a, i32 %b, i32 %c) {
  %x = xor i32 %b, %c
  %y = and i32 %x, %a
  %r = xor i32 %y, %c
  ret i32 %r
}
