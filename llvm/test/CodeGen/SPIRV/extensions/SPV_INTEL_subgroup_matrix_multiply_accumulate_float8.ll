; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate_float8,+SPV_INTEL_subgroup_matrix_multiply_accumulate -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: SPV_INTEL_subgroup_matrix_multiply_accumulate_float8

; CHECK: OpExtension "SPV_INTEL_subgroup_matrix_multiply_accumulate_float8"
; CHECK: OpSubgroupMatrixMultiplyAccumulateINTEL %[[#]] %[[#]] %[[#]] %[[#]] %[[#]] MatrixAPackedFloat8E4M3INTEL|MatrixBPackedFloat8E5M2INTEL
define spir_func float @f(i16 %a, <8 x i32> %b, float %c) {
  %r = call float @__spirv_SubgroupMatrixMultiplyAccumulateINTEL(i32 32, i16 %a, <8 x i32> %b, float %c, i32 147456)
  ret float %r
}
declare float @__spirv_SubgroupMatrixMultiplyAccumulateINTEL(i32, i16, <8 x i32>, float, i32)
