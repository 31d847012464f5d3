; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_fp_max_error -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=TIGHT
; TIGHT: error: in function 'f': sin with an error of at most 0.5 needs SPV_INTEL_fp_max_error
; RUN: sed 's/"0.5"/"4.0"/' %s | llc -mtriple=spirv64 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension
; OFF: OpFDiv
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-dis | FileCheck %s --check-prefix=BINARY %}
; BINARY: OpDecorate %quotient FPMaxErrorDecorationINTEL 2.5
; BINARY: OpDecorate %root FPMaxErrorDecorationINTEL 3
; BINARY: OpDecorate %sine FPMaxErrorDecorationINTEL 0.5

; CHECK: OpCapability FPMaxErrorINTEL
; CHECK: OpExtension "SPV_INTEL_fp_max_error"
; CHECK: FPMaxErrorDecorationINTEL 2.5
; CHECK-COUNT-2: FPMaxErrorDecorationINTEL
; CHECK-NOT: FPMaxErrorDecorationINTEL
define spir_func float @f(float %x) {
  %quotient = fdiv float 1.0, %x, !fpmath !{float 2.5}
  %root = call spir_func float @_Z4sqrtf(float %quotient), !fpmath !{float 3.0}
  %sine = call float @llvm.fpbuiltin.sin.f32(float %root) "fpbuiltin-max-error"="0.5"
  %plain = fadd float %sine, %x
  ret float %plain
}

declare spir_func float @_Z4sqrtf(float)
declare float @llvm.fpbuiltin.sin.f32(float)
