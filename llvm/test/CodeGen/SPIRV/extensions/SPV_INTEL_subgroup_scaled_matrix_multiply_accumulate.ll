; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_subgroup_scaled_matrix_multiply_accumulate,+SPV_INTEL_subgroup_matrix_multiply_accumulate -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: SPV_INTEL_subgroup_scaled_matrix_multiply_accumulate
; RUN: sed 's/i32 32/i32 0/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: must be a constant from 1

; CHECK: OpCapability SubgroupScaledMatrixMultiplyAccumulateINTEL
; CHECK: %[[#SCALE:]] = OpFunctionParameter
; CHECK: OpSubgroupScaledMatrixMultiplyAccumulateINTEL %[[#]] %[[#]] %[[#]] %[[#]] %[[#]] %[[#SCALE]] %[[#SCALE]] ScaleAFloat8E8M0INTEL|ScaleBFloat8E8M0INTEL
define spir_func float @f(i8 %scale, i16 %a, <8 x i32> %b, float %c) {
  %r = call float @__spirv_SubgroupScaledMatrixMultiplyAccumulateINTEL(i32 32, i16 %a, <8 x i32> %b, float %c, i8 %scale, i8 %scale, i32 3145728)
  ret float %r
}
declare float @__spirv_SubgroupScaledMatrixMultiplyAccumulateINTEL(i32, i16, <8 x i32>, float, i8, i8, i32)
