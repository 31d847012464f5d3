; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_fp_fast_math_mode -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64 %s -o - | FileCheck %s --check-prefix=OFF --implicit-check-not=INTEL --implicit-check-not=AllowContract
; RUN: %{llc} %s --spirv-fp-contract=off | FileCheck %s --check-prefix=NEVER --implicit-check-not=AllowContract
; RUN: %{llc} %s --spirv-ext=+SPV_KHR_float_controls2 | FileCheck %s --check-prefix=KHR --implicit-check-not=INTEL
; EXECUTE-WITH: SPV_INTEL_fp_fast_math_mode
; EXECUTE: 3 4 112
; OFF: FPFastMathMode NSZ{{$}}
; NEVER: FPFastMathMode AllowReassoc{{$}}
; KHR: OpCapability FloatControls2

; CHECK: OpCapability FPFastMathModeINTEL
; CHECK: OpExtension "SPV_INTEL_fp_fast_math_mode"
; CHECK-DAG: OpName %[[#PRODUCT:]] "product"
; CHECK-DAG: OpName %[[#SUM:]] "sum"
; CHECK-DAG: OpName %[[#LAST:]] "last"
; CHECK: OpDecorate %[[#PRODUCT]] FPFastMathMode NSZ|AllowContract{{$}}
; CHECK-NEXT: OpDecorate %[[#SUM]] FPFastMathMode AllowContract{{$}}
;; The product that it would take in has not agreed.
; CHECK-NEXT: OpDecorate %[[#LAST]] FPFastMathMode NotNaN{{$}}
define spir_func i64 @test(i64 %a, i64 %b) {
  %x = sitofp i64 %a to float
  %y = sitofp i64 %b to float
  %product = fmul nsz contract float %x, %y
  %sum = fadd contract float %product, %y
  %exact = fmul float %sum, 6.0
  %last = fadd nnan contract float %exact, %sum
  %r = fptosi float %last to i64
  ret i64 %r
}

; CHECK: FPFastMathMode AllowContract|AllowReassoc{{$}}
define spir_func float @both(float %x) {
  %r = fadd reassoc contract float %x, 1.0
  ret float %r
}
