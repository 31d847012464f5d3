; DEFINE: %{llc} = llc -mtriple=spirv1.6-unknown-vulkan1.3-compute -o -
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_EXT_shader_64bit_indexing
; RUN: %{on} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{on} %s -filetype=obj | spirv-val --target-env vulkan1.3 %}
; RUN: %{llc} --spirv-ext=all %s | FileCheck %s --check-prefix=OFF --implicit-check-not=64BitIndexing
; OFF: %[[#NARROW:]] = OpUConvert
; OFF: OpAccessChain %[[#]] %[[#]] %[[#]] %[[#NARROW]]

; CHECK: OpCapability Shader64BitIndexingEXT
; CHECK: OpExtension "SPV_EXT_shader_64bit_indexing"
; CHECK: OpExecutionMode %[[#]] Shader64BitIndexingEXT
; CHECK: %[[#INDEX:]] = OpLoad
; CHECK-NEXT: OpAccessChain %[[#]] %[[#]] %[[#]] %[[#INDEX]]
%Buffer = type target("spirv.VulkanBuffer", [0 x i64], 12, 1)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %buffer = call %Buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %first = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer %buffer, i32 0)
  %index = load i64, ptr addrspace(11) %first
  %far = getelementptr i64, ptr addrspace(11) %first, i64 %index
  store i64 1, ptr addrspace(11) %far
  ret void
}

declare %Buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer, i32)
