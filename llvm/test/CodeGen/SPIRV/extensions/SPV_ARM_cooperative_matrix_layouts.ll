; DEFINE: %{llc} = llc -mtriple=spirv64v1.6 -o -
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_ARM_cooperative_matrix_layouts
; RUN: %{on} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{on} %s -filetype=obj | spirv-val %}
; RUN: not %{llc} --spirv-ext=+SPV_KHR_cooperative_matrix %s 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: the layout RowBlockedInterleavedARM needs {{.*}}SPV_ARM_cooperative_matrix_layouts
; RUN: sed 's/4202, i32 2/4202, i32 3/' %s | not %{on} 2>&1 | FileCheck %s --check-prefix=STRIDE
; STRIDE: a layout of blocks needs the constant stride 1, 2 or 4
; RUN: sed 's/4202, i32 2/4202, i32 4/' %s | not %{on} 2>&1 | FileCheck %s --check-prefix=SHAPE
; SHAPE: the matrix must be made of whole groups of blocks

; CHECK-DAG: OpCapability CooperativeMatrixLayoutsARM
; CHECK-DAG: OpExtension "SPV_ARM_cooperative_matrix_layouts"
; CHECK-DAG: OpExtension "SPV_KHR_cooperative_matrix"
; CHECK-DAG: %[[#ROWS:]] = OpConstant %[[#]] 4202
; CHECK-DAG: %[[#COLUMNS:]] = OpConstant %[[#]] 4203
; CHECK: %[[#MATRIX:]] = OpCooperativeMatrixLoadKHR %[[#]] %[[#]] %[[#ROWS]]
; CHECK: OpCooperativeMatrixStoreKHR %[[#]] %[[#MATRIX]] %[[#COLUMNS]]
%Matrix = type target("spirv.CooperativeMatrixKHR", float, 3, 16, 8, 2)

define spir_kernel void @k(ptr addrspace(1) %data) {
  %m = call spir_func %Matrix @__spirv_CooperativeMatrixLoadKHR(ptr addrspace(1) %data, i32 4202, i32 2)
  call spir_func void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(1) %data, %Matrix %m, i32 4203, i32 4)
  ret void
}

declare spir_func %Matrix @__spirv_CooperativeMatrixLoadKHR(ptr addrspace(1), i32, i32)
declare spir_func void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(1), %Matrix, i32, i32)
