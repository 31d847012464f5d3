; DEFINE: %{llc} = llc -mtriple=spirv64-unknown-vulkan1.3 -o -
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_KHR_subgroup_uniform_control_flow
; RUN: %{on} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{on} %s -filetype=obj | spirv-val --target-env vulkan1.3 %}
; RUN: %{llc} --spirv-ext=all %s | FileCheck %s --check-prefix=OFF --implicit-check-not=UniformControlFlow
;; Without an operation on a subgroup, nothing could tell.
; RUN: sed 's/call .*IAdd.*/add i32 %%x, 1/' %s | %{on} | FileCheck %s --check-prefix=OFF --implicit-check-not=UniformControlFlow
; OFF: OpEntryPoint

; CHECK: OpExtension "SPV_KHR_subgroup_uniform_control_flow"
; CHECK: OpEntryPoint GLCompute %[[#K:]] "k"
; CHECK: OpExecutionMode %[[#K]] SubgroupUniformControlFlowKHR
define spir_kernel void @k(ptr addrspace(1) %data) {
  %x = load i32, ptr addrspace(1) %data
  %sum = call spir_func i32 @__spirv_GroupNonUniformIAdd(i32 3, i32 0, i32 %x)
  store i32 %sum, ptr addrspace(1) %data
  ret void
}

declare spir_func i32 @__spirv_GroupNonUniformIAdd(i32, i32, i32)
