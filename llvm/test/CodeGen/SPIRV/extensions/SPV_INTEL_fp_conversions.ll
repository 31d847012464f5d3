; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_fp_conversions,+SPV_EXT_float8,+SPV_INTEL_int4 -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: OpStochasticRoundFToFINTEL needs SPV_INTEL_fp_conversions
; RUN: sed 's/, i32/, i8/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: it takes a value, a 32-bit seed

; CHECK: OpCapability FloatConversionsINTEL
; CHECK-DAG: %[[#E5M2:]] = OpTypeFloat 8 Float8E5M2EXT
; CHECK-DAG: %[[#SEED:]] = OpConstant %[[#]] 7
; CHECK: OpStochasticRoundFToFINTEL %[[#E5M2]] %[[#]] %[[#SEED]] %[[#]]
define spir_func i8 @stochasticroundfp16toe5m2intel(half %x) {
  %r = call i8 @__builtin_spirv_StochasticRoundFP16ToE5M2INTEL(half %x, i32 7, ptr null)
  ret i8 %r
}
declare i8 @__builtin_spirv_StochasticRoundFP16ToE5M2INTEL(half, i32, ptr)

; CHECK: OpClampStochasticRoundFToSINTEL %[[#]] %[[#]] %[[#SEED]]{{$}}
define spir_func i8 @clampstochasticroundfp16toint4intel(<2 x half> %x) {
  %r = call i8 @__builtin_spirv_ClampStochasticRoundFP16ToInt4INTEL(<2 x half> %x, i32 7)
  ret i8 %r
}
declare i8 @__builtin_spirv_ClampStochasticRoundFP16ToInt4INTEL(<2 x half>, i32)
