; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_sigmoid -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension
; OFF: OpExtInst %[[#]] %[[#]] exp
; RUN: sed 's/INTEL(float/INTEL(i32 0, float/;s/(i32 0, float)/(i32, float)/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: invalid call of '__spirv_FSigmoidINTEL'
; EXECUTE: 0 0 500
; EXECUTE: 2 0 880
; EXECUTE: -200 0 0

; CHECK: OpCapability SigmoidINTEL
; CHECK: %[[#X:]] = OpConvertSToF %[[#FLOAT:]]
; CHECK: OpFSigmoidINTEL %[[#FLOAT]] %[[#X]]
define spir_func i64 @test(i64 %a, i64 %b) {
  %x = sitofp i64 %a to float
  %s = call float @__spirv_FSigmoidINTEL(float %x)
  %scaled = fmul float %s, 1000.0
  %r = fptosi float %scaled to i64
  ret i64 %r
}
declare float @__spirv_FSigmoidINTEL(float)
