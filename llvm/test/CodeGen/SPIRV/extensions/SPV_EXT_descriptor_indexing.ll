; RUN: llc -mtriple=spirv-unknown-vulkan1.1-compute --spirv-ext=+SPV_EXT_descriptor_indexing %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv-unknown-vulkan1.1-compute --spirv-ext=+SPV_EXT_descriptor_indexing %s -o - -filetype=obj | spirv-val --target-env vulkan1.1 %}
; RUN: not llc -mtriple=spirv-unknown-vulkan1.1-compute %s -o - 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: error: {{.*}}SPV_EXT_descriptor_indexing

; From SPIR-V 1.5 on it is core.
; RUN: llc -mtriple=spirv1.5-unknown-vulkan1.2-compute %s -o - | FileCheck %s --check-prefix=CORE --implicit-check-not=OpExtension
; CORE: OpCapability RuntimeDescriptorArray

; CHECK-DAG: OpCapability RuntimeDescriptorArray
; CHECK-DAG: OpCapability StorageBufferArrayNonUniformIndexing
; CHECK: OpExtension "SPV_EXT_descriptor_indexing"
; CHECK: OpDecorate %[[#]] NonUniform
%buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"B\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %lane = call i32 @llvm.spv.flattened.thread.id.in.group()
  %index = call i32 @llvm.spv.resource.nonuniformindex(i32 %lane)
  %buffer = call %buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 -1, i32 %index, ptr @name)
  %first = call ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer %buffer, i32 0)
  store i32 1, ptr addrspace(11) %first
  ret void
}

declare i32 @llvm.spv.flattened.thread.id.in.group()
declare i32 @llvm.spv.resource.nonuniformindex(i32)
declare %buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer, i32)
