; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_rounded_divide_sqrt -o -
; RUN: %{llc} %s 2>&1 | FileCheck %s --implicit-check-not=warning
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: sed 's/round.upward/round.tonearest/' %s | llc -mtriple=spirv64 | FileCheck %s --check-prefix=OFF --implicit-check-not=FPRoundingMode
; OFF: OpFDiv
; RUN: sed 's/round.upward/round.tonearestaway/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: cannot round ties away

; CHECK: OpCapability RoundedDivideSqrtINTEL
; CHECK: OpDecorate %[[#QUOTIENT:]] FPRoundingMode RTP
; Even the default says something: the result is correctly rounded.
; CHECK: OpDecorate %[[#ROOT:]] FPRoundingMode RTE
; CHECK: %[[#QUOTIENT]] = OpFDiv
; CHECK: %[[#ROOT]] = OpExtInst %[[#]] %[[#]] sqrt %[[#QUOTIENT]]
define spir_func float @f(float %x, float %y) strictfp {
  %q = call float @llvm.experimental.constrained.fdiv(float %x, float %y, metadata !"round.upward", metadata !"fpexcept.ignore")
  %r = call float @llvm.experimental.constrained.sqrt(float %q, metadata !"round.tonearest", metadata !"fpexcept.ignore")
  ret float %r
}
