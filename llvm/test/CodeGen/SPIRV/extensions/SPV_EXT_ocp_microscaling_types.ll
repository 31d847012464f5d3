; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_EXT_ocp_microscaling_types -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension
; OFF: OpShiftLeftLogical
; RUN: sed '/e8m0\|E8M0To/{s/float/T/;s/i8/float/;s/ T / i8 /;s/E8M0ToFP32/FP32ToE8M0/};s/ret float/ret i8/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: no rounding to E8M0 is defined

; CHECK-DAG: %[[#E2M1:]] = OpTypeFloat 4 Float4E2M1EXT
; CHECK-DAG: %[[#EIGHT:]] = OpTypeVector %[[#E2M1]] 8
; CHECK-DAG: %[[#E3M2:]] = OpTypeFloat 6 Float6E3M2EXT
; CHECK-DAG: %[[#E8M0:]] = OpTypeFloat 8 Float8UnsignedE8M0EXT

; CHECK: %[[#X:]] = OpBitcast %[[#EIGHT]]
; CHECK: OpFConvert %[[#]] %[[#X]]
define spir_func <8 x half> @converte2m1tofp16ext(i32 %x) {
  %r = call <8 x half> @__builtin_spirv_ConvertE2M1ToFP16EXT(i32 %x)
  ret <8 x half> %r
}
declare <8 x half> @__builtin_spirv_ConvertE2M1ToFP16EXT(i32)

; CHECK: OpBitcastExtractEXT %[[#E3M2]]
define spir_func half @converte3m2tofp16ext(i8 %x) {
  %r = call half @__builtin_spirv_ConvertE3M2ToFP16EXT(i8 %x)
  ret half %r
}
declare half @__builtin_spirv_ConvertE3M2ToFP16EXT(i8)

; CHECK: OpBitcast %[[#E8M0]]
define spir_func float @converte8m0tofp32ext(i8 %x) {
  %r = call float @__builtin_spirv_ConvertE8M0ToFP32EXT(i8 %x)
  ret float %r
}
declare float @__builtin_spirv_ConvertE8M0ToFP32EXT(i8)
