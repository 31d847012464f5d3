;; Intel's drafts have these instructions only for some types.
; RUN: split-file %s %t
; DEFINE: %{llc} = llc -mtriple=spirv64 -o - --spirv-ext=+SPV_INTEL_float4,+SPV_INTEL_fp_conversions,+SPV_INTEL_int4
; RUN: %{llc} %t/good.ll 2>&1 | FileCheck %s --implicit-check-not=Import{{$}} --implicit-check-not=warning
; RUN: not %{llc} %t/bad.ll 2>&1 | FileCheck %s --check-prefix=BAD
; RUN: llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_sigmoid,+SPV_KHR_bfloat16,+SPV_INTEL_bfloat16_arithmetic %t/sigmoid.ll -o - | FileCheck %s --check-prefix=SIGMOID --implicit-check-not=OpFSigmoid

;--- good.ll
; CHECK-DAG: OpCapability FloatConversionsINTEL
; CHECK-DAG: OpCapability FloatConversionsFtoSINTEL
; CHECK-DAG: %[[#HALF:]] = OpTypeFloat 16{{$}}
; CHECK-DAG: %[[#FLOAT:]] = OpTypeFloat 32{{$}}
; CHECK-DAG: %[[#HALVES:]] = OpTypeVector %[[#HALF]] 2
; CHECK-DAG: %[[#FLOATS:]] = OpTypeVector %[[#FLOAT]] 2

; CHECK: %[[#SHORT:]] = OpFConvert %[[#HALVES]]
; CHECK-NEXT: OpFConvert %[[#FLOATS]] %[[#SHORT]]
define spir_func <2 x float> @widen(i8 %pair) {
  %r = call spir_func <2 x float> @__builtin_spirv_ConvertE2M1ToFP32INTEL(i8 %pair)
  ret <2 x float> %r
}

;; A half in between would round twice.
; CHECK-NOT: OpFConvert
define spir_func i8 @narrow(<2 x float> %pair) {
  %r = call spir_func i8 @__builtin_spirv_ConvertFP32ToE2M1INTEL(<2 x float> %pair)
  ret i8 %r
}

; CHECK: OpStochasticRoundFToFINTEL %[[#HALF]]
define spir_func half @to_half(float %x, i32 %seed, ptr %next) {
  %r = call spir_func half @__builtin_spirv_StochasticRoundFP32ToFP16INTEL(float %x, i32 %seed, ptr %next)
  ret half %r
}

; CHECK: OpClampStochasticRoundFToSINTEL
define spir_func i8 @to_int4(<2 x half> %pair, i32 %seed) {
  %r = call spir_func i8 @__builtin_spirv_ClampStochasticRoundFP16ToInt4INTEL(<2 x half> %pair, i32 %seed)
  ret i8 %r
}

declare spir_func <2 x float> @__builtin_spirv_ConvertE2M1ToFP32INTEL(i8)
declare spir_func i8 @__builtin_spirv_ConvertFP32ToE2M1INTEL(<2 x float>)
declare spir_func half @__builtin_spirv_StochasticRoundFP32ToFP16INTEL(float, i32, ptr)
declare spir_func i8 @__builtin_spirv_ClampStochasticRoundFP16ToInt4INTEL(<2 x half>, i32)

;--- bad.ll
; BAD: error: in function 'f': invalid call of '__builtin_spirv_StochasticRoundFP32ToE2M1INTEL': its instruction takes a half
define spir_func i8 @f(<2 x float> %pair, i32 %seed) {
  %r = call spir_func i8 @__builtin_spirv_StochasticRoundFP32ToE2M1INTEL(<2 x float> %pair, i32 %seed)
  ret i8 %r
}
declare spir_func i8 @__builtin_spirv_StochasticRoundFP32ToE2M1INTEL(<2 x float>, i32)

;--- sigmoid.ll
; SIGMOID-DAG: %[[#FLOAT:]] = OpTypeFloat 32
; SIGMOID-DAG: %[[#DOUBLE:]] = OpTypeFloat 64
; SIGMOID: OpExtInst %[[#FLOAT]] %[[#]] exp
; SIGMOID: OpExtInst %[[#DOUBLE]] %[[#]] exp
define spir_func void @f(bfloat %x, double %y) {
  call spir_func bfloat @_Z21__spirv_FSigmoidINTELDF16b(bfloat %x)
  call spir_func double @_Z21__spirv_FSigmoidINTELd(double %y)
  ret void
}
declare spir_func bfloat @_Z21__spirv_FSigmoidINTELDF16b(bfloat)
declare spir_func double @_Z21__spirv_FSigmoidINTELd(double)
