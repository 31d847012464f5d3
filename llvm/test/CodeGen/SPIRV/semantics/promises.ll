;; A control, a decoration or a mask promises no more than the IR did.
; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_KHR_float_controls2,+SPV_KHR_bfloat16,+SPV_INTEL_subgroups %s -o -
; RUN: %{llc} | FileCheck %s --implicit-check-not=MaxByteOffset --implicit-check-not=FPFastMathMode
; RUN: %if spirv-tools %{ %{llc} -filetype=obj | spirv-val %}

; CHECK-DAG: OpName %[[#within:]] "within"
; CHECK-DAG: OpName %[[#free:]] "free"
; CHECK-DAG: OpName %[[#fused:]] "fused"
; CHECK: OpDecorate %[[#within]] MaxByteOffset 8
; CHECK: OpDecorate %[[#free]] FPFastMathMode AllowContract
; CHECK: OpDecorate %[[#fused]] FPFastMathMode AllowContract
; CHECK-DAG: %[[#short:]] = OpTypeInt 16 0
; CHECK-DAG: %[[#float:]] = OpTypeFloat 32
; CHECK-DAG: %[[#bfloat:]] = OpTypeFloat 16 BFloat16KHR

; CHECK: OpFunction %[[#]] None
define spir_func i32 @reads(ptr dereferenceable(8) %within, ptr dereferenceable(8) %beyond, ptr dereferenceable(8) %anywhere, i64 %i) memory(read) {
  %p = getelementptr i32, ptr %within, i64 1
  %q = getelementptr i32, ptr %beyond, i64 2
  %r = getelementptr i32, ptr %anywhere, i64 %i
  load i32, ptr %p
  load i32, ptr %q
  %v = load i32, ptr %r
  ret i32 %v
}

; CHECK: OpFunction %[[#]] Pure
define spir_func float @sums(float %a, float %b) memory(none) {
  %exact = fmul float %a, %b
  %negated = fneg float %exact
  %sum = fadd contract reassoc float %negated, %b
  %free = fmul contract float %a, %a
  %fused = fadd contract float %free, %b
  ret float %fused
}

;; The double is rounded to odd first, so that it is not rounded twice.
; CHECK: OpFConvert %[[#float]]
; CHECK: OpBitwiseOr
; CHECK: %[[#odd:]] = OpBitcast %[[#float]]
; CHECK: OpFConvert %[[#bfloat]] %[[#odd]]
; CHECK: OpSubgroupShuffleINTEL %[[#short]]
define spir_func bfloat @bfloats(double %x, i32 %lane) {
  %rounded = fptrunc double %x to bfloat
  %r = call spir_func bfloat @__spirv_SubgroupShuffleINTEL(bfloat %rounded, i32 %lane)
  ret bfloat %r
}

;; A lane past the end is poison in IR, which the select does not choose.
; CHECK: %[[#lane:]] = OpBitwiseAnd
; CHECK: OpVectorExtractDynamic %[[#]] %[[#]] %[[#lane]]
define spir_func i32 @speculated(<4 x i32> %v, i32 %i) {
  %inside = icmp ult i32 %i, 4
  %lane = extractelement <4 x i32> %v, i32 %i
  %r = select i1 %inside, i32 %lane, i32 0
  ret i32 %r
}

declare spir_func bfloat @__spirv_SubgroupShuffleINTEL(bfloat, i32)
