; DEFINE: %{llc} = llc -mtriple=spirv64-unknown-vulkan1.3 -o -
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_EXT_shader_subgroup_partitioned
; RUN: %{on} %s | FileCheck %s -DBY=EXT
; RUN: %if spirv-tools %{ %{on} %s -filetype=obj | spirv-val --target-env vulkan1.3 %}
; RUN: %{llc} --spirv-ext=+SPV_NV_shader_subgroup_partitioned %s | FileCheck %s -DBY=NV
; RUN: not %{llc} %s 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: needs SPV_EXT_shader_subgroup_partitioned
; RUN: sed 's/i32 6, i32 %%x/i32 3, i32 %%x/' %s | not %{on} 2>&1 | FileCheck %s --check-prefix=BAD
; BAD: a cluster size must be a scalar

; CHECK: OpCapability GroupNonUniformPartitioned
; CHECK: OpExtension "SPV_[[BY]]_shader_subgroup_partitioned"
; CHECK: %[[#PART:]] = OpGroupNonUniformPartition{{EXT|NV}} %[[#]] %[[#X:]]
; CHECK: OpGroupNonUniformIAdd %[[#]] %[[#]] PartitionedReduce{{EXT|NV}} %[[#X]] %[[#PART]]
define spir_kernel void @k(ptr addrspace(1) %data) {
  %x = load i32, ptr addrspace(1) %data
  %part = call spir_func <4 x i32> @__spirv_GroupNonUniformPartitionEXT(i32 %x)
  %sum = call spir_func i32 @__spirv_GroupNonUniformIAdd(i32 3, i32 6, i32 %x, <4 x i32> %part)
  store i32 %sum, ptr addrspace(1) %data
  ret void
}

declare spir_func <4 x i32> @__spirv_GroupNonUniformPartitionEXT(i32)
declare spir_func i32 @__spirv_GroupNonUniformIAdd(i32, i32, i32, <4 x i32>)
