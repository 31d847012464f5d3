; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: OpSubgroupMatrixMultiplyAccumulateINTEL needs SPV_INTEL_subgroup_matrix_multiply_accumulate
; RUN: sed 's/i32 32,/i32 %a,/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: invalid call of '__spirv_SubgroupMatrixMultiplyAccumulateINTEL'

; CHECK: OpCapability SubgroupMatrixMultiplyAccumulateINTEL
; CHECK: OpExtension "SPV_INTEL_subgroup_matrix_multiply_accumulate"
; CHECK: %[[#K:]] = OpConstant %[[#]] 32
; CHECK: %[[#A:]] = OpFunctionParameter
; CHECK: %[[#B:]] = OpFunctionParameter
; CHECK: %[[#C:]] = OpFunctionParameter
; CHECK: OpSubgroupMatrixMultiplyAccumulateINTEL %[[#]] %[[#K]] %[[#A]] %[[#B]] %[[#C]] MatrixASignedComponentsINTEL|MatrixAPackedInt8INTEL|MatrixBPackedInt8INTEL
define spir_func i32 @f(i32 %a, <8 x i32> %b, i32 %c) {
  %r = call spir_func i32 @__spirv_SubgroupMatrixMultiplyAccumulateINTEL(i32 32, i32 %a, <8 x i32> %b, i32 %c, i32 49)
  ret i32 %r
}

declare spir_func i32 @__spirv_SubgroupMatrixMultiplyAccumulateINTEL(i32, i32, <8 x i32>, i32, i32)
