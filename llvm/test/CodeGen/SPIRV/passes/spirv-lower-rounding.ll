; A constrained intrinsic becomes the operation, with its mode as a decoration.
; RUN: opt -mtriple=spirv64 -passes=spirv-lower-rounding -S %s | FileCheck %s

; CHECK: %r = fptrunc double %x to float, !spirv.Decorations ![[#LIST:]]
; CHECK: ![[#LIST]] = !{![[#RTZ:]]}
; CHECK: ![[#RTZ]] = !{i32 39, i32 1}
define float @f(double %x) strictfp {
  %r = call float @llvm.experimental.constrained.fptrunc.f32.f64(double %x, metadata !"round.towardzero", metadata !"fpexcept.ignore")
  ret float %r
}
