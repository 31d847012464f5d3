; RUN: split-file %s %t
; DEFINE: %{llc} = llc -verify-machineinstrs -mtriple=spirv64 -o -
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_INTEL_bfloat16_arithmetic,+SPV_KHR_bfloat16
; RUN: %{on} %t/good.ll | FileCheck %s --implicit-check-not=OpFConvert
; RUN: %{on} %t/good.ll -filetype=obj | od -An -tu4 -v -w65536 | FileCheck %s --check-prefix=WORDS
; RUN: %{llc} --spirv-ext=+SPV_KHR_bfloat16 %t/good.ll | FileCheck %s --check-prefix=OFF --implicit-check-not=INTEL
; RUN: %if spirv-tools %{ %{llc} --spirv-ext=+SPV_KHR_bfloat16 %t/good.ll -filetype=obj | spirv-val %}
; RUN: %if spirv-tools %{ %{llc} --spirv-ext=+SPV_INTEL_bfloat16_arithmetic,-SPV_KHR_bfloat16 %t/good.ll -filetype=obj | spirv-val %}
;; It brings the extension for the type with it.
; RUN: %{llc} --spirv-ext=+SPV_INTEL_bfloat16_arithmetic %t/good.ll | FileCheck %s
;; A module that only moves and converts does not need it.
; RUN: %if spirv-tools %{ %{on} %t/moves.ll -filetype=obj | spirv-val %}
; RUN: not %{llc} --spirv-ext=+SPV_KHR_bfloat16 %t/format.ll 2>&1 | FileCheck %s --check-prefix=NEEDS
; RUN: not %{on} %t/bad.ll 2>&1 | FileCheck %s --check-prefix=BAD

;--- good.ll
;; OpCapability 6226, OpTypeFloat 16 with encoding 0, and OpFAdd on that type.
; WORDS: 131089 6226 {{.*}}262166 [[TYPE:[0-9]+]] 16 0 {{.*}}327809 [[TYPE]]
; CHECK: OpCapability BFloat16ArithmeticINTEL
; CHECK-DAG: OpExtension "SPV_KHR_bfloat16"
; CHECK-DAG: OpExtension "SPV_INTEL_bfloat16_arithmetic"
; CHECK: %[[#bfloat:]] = OpTypeFloat 16 BFloat16KHR
; CHECK: %[[#x:]] = OpFunctionParameter
; CHECK: %[[#a:]] = OpFAdd %[[#bfloat]] %[[#x]] %[[#x]]
; CHECK: %[[#b:]] = OpFRem %[[#bfloat]] %[[#a]] %[[#x]]
; CHECK: %[[#c:]] = OpFNegate %[[#bfloat]] %[[#b]]
; CHECK: %[[#d:]] = OpExtInst %[[#bfloat]] %[[#]] sqrt %[[#c]]
; CHECK: %[[#e:]] = OpFMod %[[#bfloat]] %[[#d]] %[[#x]]
; CHECK: OpIsNan %[[#]] %[[#e]]
; CHECK: OpFOrdLessThan %[[#]] %[[#e]] %[[#x]]
; OFF: %[[#float:]] = OpTypeFloat 32
; OFF: OpFAdd %[[#float]]
; OFF: OpExtInst %[[#float]] %[[#]] sqrt
define spir_func i1 @f(bfloat %x) {
  %a = fadd bfloat %x, %x
  %b = frem bfloat %a, %x
  %c = fneg bfloat %b
  %d = call bfloat @llvm.sqrt(bfloat %c)
  %e = call spir_func bfloat @__spirv_FMod(bfloat %d, bfloat %x)
  call spir_func i1 @__spirv_IsNan(bfloat %e)
  %r = fcmp olt bfloat %e, %x
  ret i1 %r
}
declare spir_func bfloat @__spirv_FMod(bfloat, bfloat)
declare spir_func i1 @__spirv_IsNan(bfloat)

;--- moves.ll
define spir_func float @f(i1 %c, bfloat %x) {
  %chosen = select i1 %c, bfloat %x, bfloat 2.0
  %r = fpext bfloat %chosen to float
  ret float %r
}

;--- format.ll
; NEEDS: error: in function 'f': 'nextafter' on 'bfloat' needs SPV_INTEL_bfloat16_arithmetic; add --spirv-ext=+SPV_INTEL_bfloat16_arithmetic
define spir_func void @f(bfloat %x) {
  call spir_func bfloat @__spirv_ocl_nextafter(bfloat %x, bfloat %x)
  ret void
}
declare spir_func bfloat @__spirv_ocl_nextafter(bfloat, bfloat)

;--- bad.ll
; BAD: error: in function 'f': invalid call of '__spirv_ocl_fmax': for fmax, operand 2 is 'half'
define spir_func void @f(bfloat %x, half %y) {
  call spir_func bfloat @__spirv_ocl_fmax(bfloat %x, half %y)
  ret void
}
declare spir_func bfloat @__spirv_ocl_fmax(bfloat, half)
