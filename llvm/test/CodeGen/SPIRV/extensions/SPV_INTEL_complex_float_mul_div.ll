; DEFINE: %{llc} = llc -mtriple=spirv64 -o -
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_INTEL_complex_float_mul_div
; RUN: %{on} %s | FileCheck %s
; RUN: %{on} %s -filetype=obj | od -An -tu4 -v -w65536 | FileCheck %s --check-prefix=WORDS
; RUN: %{llc} %s | FileCheck %s --check-prefix=OFF --implicit-check-not=INTEL
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: sed 's/2 x float/4 x float/g' %s | not %{on} 2>&1 | FileCheck %s --check-prefix=BAD
; BAD: invalid call of '__spirv_ComplexFMulINTEL'

;; OpCapability 6414, and the instructions 6415 and 6416 of five words.
; WORDS: 131089 6414 {{.*}} 334095 {{.*}} 334096
; CHECK: OpCapability ComplexFloatMulDivINTEL
; CHECK: OpExtension "SPV_INTEL_complex_float_mul_div"
; CHECK: %[[#X:]] = OpFunctionParameter %[[#PAIR:]]
; CHECK: %[[#Y:]] = OpFunctionParameter %[[#PAIR]]
; CHECK: %[[#PRODUCT:]] = OpComplexFMulINTEL %[[#PAIR]] %[[#X]] %[[#Y]]
; CHECK: OpComplexFDivINTEL %[[#PAIR]] %[[#PRODUCT]] %[[#X]]
; OFF: OpFMul
; OFF: OpFDiv
define spir_func <2 x float> @f(<2 x float> %x, <2 x float> %y) {
  %product = call spir_func <2 x float> @__spirv_ComplexFMulINTEL(<2 x float> %x, <2 x float> %y)
  %quotient = call spir_func <2 x float> @__spirv_ComplexFDivINTEL(<2 x float> %product, <2 x float> %x)
  ret <2 x float> %quotient
}

declare spir_func <2 x float> @__spirv_ComplexFMulINTEL(<2 x float>, <2 x float>)
declare spir_func <2 x float> @__spirv_ComplexFDivINTEL(<2 x float>, <2 x float>)
