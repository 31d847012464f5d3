;; The size of a cluster is a constant power of two, which the host may choose.
; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_KHR_subgroup_rotate -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: sed 's/i32 %%size/i32 %%x/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=REDUCE
; RUN: sed 's/i32 %%size/i32 undef/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=REDUCE
; RUN: sed 's/i32 %%size/i32 0/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=REDUCE
; RUN: sed 's/_Z20__spirv_SpecConstantii/mySpecConstant/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=REDUCE
; REDUCE: 'sub_group_clustered_reduce_add': {{.*}} must be a constant power of two
; RUN: sed 's/1, i32 8/1, i32 6/' %s | not llc -mtriple=spirv64 2>&1 | FileCheck %s --check-prefix=ROTATE
; ROTATE: 'sub_group_clustered_rotate': {{.*}} must be a constant power of two

; CHECK: %[[#size:]] = OpSpecConstant %[[#]] 4
; CHECK: OpGroupNonUniformIAdd %[[#]] %[[#]] ClusteredReduce %[[#]] %[[#size]]
define spir_func i32 @f(i32 %x) {
  %size = call spir_func i32 @_Z20__spirv_SpecConstantii(i32 0, i32 4)
  %sum = call spir_func i32 @_Z30sub_group_clustered_reduce_addij(i32 %x, i32 %size)
  %moved = call spir_func i32 @_Z26sub_group_clustered_rotateiij(i32 %sum, i32 1, i32 8)
  ret i32 %moved
}
declare spir_func i32 @_Z30sub_group_clustered_reduce_addij(i32, i32)
declare spir_func i32 @_Z26sub_group_clustered_rotateiij(i32, i32, i32)
declare spir_func i32 @_Z20__spirv_SpecConstantii(i32, i32)
