; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_arbitrary_precision_fixed_point,+SPV_INTEL_arbitrary_precision_integers -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: OpFixedSqrtINTEL needs {{.*}}SPV_INTEL_arbitrary_precision_fixed_point
; RUN: sed 's/i32 7, i32 3/i32 8, i32 3/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: invalid call of '__spirv_FixedSqrtINTEL'

; CHECK: OpCapability ArbitraryPrecisionFixedPointINTEL
; CHECK: OpExtension "SPV_INTEL_arbitrary_precision_fixed_point"
; CHECK: %[[#X:]] = OpFunctionParameter
define spir_func void @f(i32 %x) {
; CHECK: OpFixedSqrtINTEL %[[#]] %[[#X]] 1 5 0 7 3
  %r0 = call spir_func i32 @__spirv_FixedSqrtINTEL(i32 %x, i1 true, i32 5, i32 0, i32 7, i32 3)
; CHECK: OpFixedRecipINTEL %[[#]] %[[#X]] 1 5 1 7 3
  %r1 = call spir_func i32 @__spirv_FixedRecipINTEL(i32 %x, i1 true, i32 5, i32 1, i32 7, i32 3)
; CHECK: OpFixedRsqrtINTEL %[[#]] %[[#X]] 1 5 2 7 3
  %r2 = call spir_func i32 @__spirv_FixedRsqrtINTEL(i32 %x, i1 true, i32 5, i32 2, i32 7, i32 3)
; CHECK: OpFixedSinINTEL %[[#]] %[[#X]] 1 5 3 7 3
  %r3 = call spir_func i32 @__spirv_FixedSinINTEL(i32 %x, i1 true, i32 5, i32 3, i32 7, i32 3)
; CHECK: OpFixedCosINTEL %[[#]] %[[#X]] 1 5 4 7 3
  %r4 = call spir_func i32 @__spirv_FixedCosINTEL(i32 %x, i1 true, i32 5, i32 4, i32 7, i32 3)
; CHECK: OpFixedSinCosINTEL %[[#]] %[[#X]] 1 5 5 7 3
  %r5 = call spir_func i64 @__spirv_FixedSinCosINTEL(i32 %x, i1 true, i32 5, i32 5, i32 7, i32 3)
; CHECK: OpFixedSinPiINTEL %[[#]] %[[#X]] 1 5 6 7 3
  %r6 = call spir_func i32 @__spirv_FixedSinPiINTEL(i32 %x, i1 true, i32 5, i32 6, i32 7, i32 3)
; CHECK: OpFixedCosPiINTEL %[[#]] %[[#X]] 1 5 7 7 3
  %r7 = call spir_func i32 @__spirv_FixedCosPiINTEL(i32 %x, i1 true, i32 5, i32 7, i32 7, i32 3)
; CHECK: OpFixedSinCosPiINTEL %[[#]] %[[#X]] 1 5 8 7 3
  %r8 = call spir_func i64 @__spirv_FixedSinCosPiINTEL(i32 %x, i1 true, i32 5, i32 8, i32 7, i32 3)
; CHECK: OpFixedLogINTEL %[[#]] %[[#X]] 1 5 9 7 3
  %r9 = call spir_func i32 @__spirv_FixedLogINTEL(i32 %x, i1 true, i32 5, i32 9, i32 7, i32 3)
; CHECK: OpFixedExpINTEL %[[#]] %[[#X]] 1 5 10 7 3
  %r10 = call spir_func i32 @__spirv_FixedExpINTEL(i32 %x, i1 true, i32 5, i32 10, i32 7, i32 3)
  ret void
}

; CHECK: %[[#NARROW:]] = OpFunctionParameter %[[#I13:]]
; CHECK: OpFixedExpINTEL %[[#I13]] %[[#NARROW]] 0 {{-2|4294967294}} 2 0 0
define spir_func i13 @narrow(i13 %x) {
  %r = call spir_func i13 @__spirv_FixedExpALTERA(i13 %x, i1 false, i32 -2, i32 2, i32 0, i32 0)
  ret i13 %r
}

declare spir_func i13 @__spirv_FixedExpALTERA(i13, i1, i32, i32, i32, i32)
declare spir_func i32 @__spirv_FixedSqrtINTEL(i32, i1, i32, i32, i32, i32)
declare spir_func i32 @__spirv_FixedRecipINTEL(i32, i1, i32, i32, i32, i32)
declare spir_func i32 @__spirv_FixedRsqrtINTEL(i32, i1, i32, i32, i32, i32)
declare spir_func i32 @__spirv_FixedSinINTEL(i32, i1, i32, i32, i32, i32)
declare spir_func i32 @__spirv_FixedCosINTEL(i32, i1, i32, i32, i32, i32)
declare spir_func i64 @__spirv_FixedSinCosINTEL(i32, i1, i32, i32, i32, i32)
declare spir_func i32 @__spirv_FixedSinPiINTEL(i32, i1, i32, i32, i32, i32)
declare spir_func i32 @__spirv_FixedCosPiINTEL(i32, i1, i32, i32, i32, i32)
declare spir_func i64 @__spirv_FixedSinCosPiINTEL(i32, i1, i32, i32, i32, i32)
declare spir_func i32 @__spirv_FixedLogINTEL(i32, i1, i32, i32, i32, i32)
declare spir_func i32 @__spirv_FixedExpINTEL(i32, i1, i32, i32, i32, i32)
