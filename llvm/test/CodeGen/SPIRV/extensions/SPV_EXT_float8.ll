; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_EXT_float8 -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension
; OFF: OpShiftLeftLogical
; RUN: sed 's/i32/i16/g' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: must hold as many numbers

; CHECK: OpCapability Float8EXT
; CHECK-DAG: OpDecorate %[[#CLAMPED:]] SaturatedToLargestFloat8NormalConversionEXT
; CHECK-DAG: %[[#E4M3:]] = OpTypeFloat 8 Float8E4M3EXT
; CHECK-DAG: %[[#E5M2:]] = OpTypeFloat 8 Float8E5M2EXT
; CHECK-DAG: %[[#FOUR:]] = OpTypeVector %[[#E5M2]] 4

; CHECK: %[[#X:]] = OpBitcast %[[#E4M3]]
; CHECK: OpFConvert %[[#]] %[[#X]]
define spir_func half @converte4m3tofp16ext(i8 %x) {
  %r = call half @__builtin_spirv_ConvertE4M3ToFP16EXT(i8 %x)
  ret half %r
}
declare half @__builtin_spirv_ConvertE4M3ToFP16EXT(i8)

; CHECK: %[[#CLAMPED]] = OpFConvert %[[#FOUR]]
; CHECK: OpBitcast %[[#]] %[[#CLAMPED]]
define spir_func i32 @clampconvertfp16toe5m2intel(<4 x half> %x) {
  %r = call i32 @__builtin_spirv_ClampConvertFP16ToE5M2INTEL(<4 x half> %x)
  ret i32 %r
}
declare i32 @__builtin_spirv_ClampConvertFP16ToE5M2INTEL(<4 x half>)
