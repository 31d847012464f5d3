; RUN: llc -mtriple=spirv-unknown-vulkan-compute --spirv-ext=+SPV_KHR_cooperative_matrix,+SPV_KHR_vulkan_memory_model %s -o - | FileCheck %s --check-prefixes=CHECK,EXTENSION
; RUN: %if spirv-tools %{ llc -mtriple=spirv-unknown-vulkan-compute --spirv-ext=+SPV_KHR_cooperative_matrix,+SPV_KHR_vulkan_memory_model %s -o - -filetype=obj | spirv-val --target-env vulkan1.1spv1.4 %}
; RUN: llc -mtriple=spirv1.6-unknown-vulkan1.3-compute --spirv-ext=+SPV_KHR_cooperative_matrix %s -o - | FileCheck %s --implicit-check-not=vulkan_memory_model
; RUN: %if spirv-tools %{ llc -mtriple=spirv1.6-unknown-vulkan1.3-compute --spirv-ext=+SPV_KHR_cooperative_matrix %s -o - -filetype=obj | spirv-val --target-env vulkan1.3 %}
; RUN: not llc -mtriple=spirv-unknown-vulkan-compute --spirv-ext=+SPV_KHR_cooperative_matrix %s -o - 2>&1 | FileCheck %s --check-prefix=OFF

; CHECK: OpCapability VulkanMemoryModel
; EXTENSION: OpExtension "SPV_KHR_vulkan_memory_model"
; CHECK: OpMemoryModel Logical Vulkan
; CHECK: OpStore {{.*}}NonPrivatePointer
; CHECK: OpCooperativeMatrixStoreKHR {{.*}} NonPrivatePointer
; CHECK: OpCooperativeMatrixStoreKHR {{.*}} Nontemporal|NonPrivatePointer
; OFF: error: {{.*}}SPV_KHR_vulkan_memory_model
%matrix = type target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2)
@tile = internal addrspace(3) global [64 x float] undef

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  store float 0.0, ptr addrspace(3) @tile
  %ones = call %matrix @__spirv_CompositeConstruct(float 1.0)
  call void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(3) @tile, %matrix %ones, i32 0, i32 8)
  call void @_Z33__spirv_CooperativeMatrixStoreKHR(ptr addrspace(3) @tile, %matrix %ones, i32 0, i32 8, i32 4)
  ret void
}
declare %matrix @__spirv_CompositeConstruct(float)
declare void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(3), %matrix, i32, i32)
declare void @_Z33__spirv_CooperativeMatrixStoreKHR(ptr addrspace(3), %matrix, i32, i32, i32)
