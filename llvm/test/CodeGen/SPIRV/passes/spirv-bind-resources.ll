; A binding becomes a variable. An implicit one gets the first free number.
; RUN: opt -mtriple=spirv1.6-unknown-vulkan1.3-compute -passes=spirv-resolve-metadata,spirv-prepare-globals,spirv-lower-builtins,spirv-bind-resources -S %s | FileCheck %s

; CHECK: @given = {{.*}} !spirv.Decorations ![[#GIVEN:]]
; CHECK: @free = {{.*}} !spirv.Decorations ![[#FREE:]]
; CHECK-DAG: ![[#GIVEN]] = !{![[#SET:]], ![[#ZERO:]]}
; CHECK-DAG: ![[#FREE]] = !{![[#SET]], ![[#ONE:]]}
; CHECK-DAG: ![[#SET]] = !{i32 34, i32 2}
; CHECK-DAG: ![[#ZERO]] = !{i32 33, i32 0}
; CHECK-DAG: ![[#ONE]] = !{i32 33, i32 1}
%buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@first = private constant [6 x i8] c"given\00"
@second = private constant [5 x i8] c"free\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %a = call %buffer @llvm.spv.resource.handlefrombinding(i32 2, i32 0, i32 1, i32 0, ptr @first)
  %b = call %buffer @llvm.spv.resource.handlefromimplicitbinding(i32 0, i32 2, i32 1, i32 0, ptr @second)
  %from = call ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer %a, i32 0)
  %to = call ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer %b, i32 0)
  %n = load i32, ptr addrspace(11) %from
  store i32 %n, ptr addrspace(11) %to
  ret void
}
declare %buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare %buffer @llvm.spv.resource.handlefromimplicitbinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer, i32)
