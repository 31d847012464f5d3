; With pointers of 32 bits, a buffer has a binding and a view for each type.
; RUN: llc -mtriple=spirv32-unknown-vulkan1.1 --spirv-verify-passes %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv32-unknown-vulkan1.1 %s -o - -filetype=obj | spirv-val --target-env vulkan1.1 %}

; The 64 bits are only moved, so they travel in words.
; RUN: llc -mtriple=spirv32-unknown-vulkan1.1 %s -o - | not grep -E 'Int64|PhysicalStorageBuffer|VulkanMemoryModel'

; CHECK-DAG: OpDecorate %[[#]] ArrayStride 16
; CHECK-DAG: OpDecorate %[[#]] ArrayStride 4
; CHECK-DAG: OpDecorate %[[#Table:]] NonWritable
; CHECK-DAG: OpDecorate %[[#Table]] Binding 1
; CHECK-DAG: OpDecorate %[[#]] Aliased
; CHECK-DAG: OpDecorate %[[#]] Coherent
; CHECK-DAG: OpDecorate %[[#]] BuiltIn WorkgroupSize
; CHECK: OpMemoryBarrier
define spir_kernel void @k(ptr addrspace(1) %data, i32 %index, ptr addrspace(2) %table) {
  %place = getelementptr <4 x float>, ptr addrspace(1) %data, i32 %index
  store <4 x float> zeroinitializer, ptr addrspace(1) %place
  fence release
  %bits = load i64, ptr addrspace(2) %table
  store i64 %bits, ptr addrspace(1) %data
  ret void
}
