; The front end may number the bindings, and say what a buffer really holds.
; RUN: llc -mtriple=spirv1.6-unknown-vulkan1.3-compute %s -o - | FileCheck %s
; RUN: sed 's/!{i32 0, i32 0}/!{i32 0}/' %s | not llc -mtriple=spirv1.6-unknown-vulkan1.3-compute -o - 2>&1 | FileCheck %s --check-prefix=BAD

; CHECK-DAG: OpName %[[#NUMBERED:]] "numbered"
; CHECK-DAG: OpName %[[#FREE:]] "free"
; CHECK-DAG: OpDecorate %[[#NUMBERED]] Binding 5
; CHECK-DAG: OpDecorate %[[#FREE]] Binding 1
; CHECK-DAG: OpDecorate %[[#]] ArrayStride 24
; BAD: each node of !spirv.bindings needs two or three numbers
%buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@first = private constant [9 x i8] c"numbered\00"
@second = private constant [5 x i8] c"free\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %a = call %buffer @llvm.spv.resource.handlefromimplicitbinding(i32 7, i32 0, i32 1, i32 0, ptr @first)
  %b = call %buffer @llvm.spv.resource.handlefromimplicitbinding(i32 8, i32 0, i32 1, i32 0, ptr @second)
  %from = call ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer %a, i32 0)
  %to = call ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer %b, i32 0)
  %n = load i32, ptr addrspace(11) %from
  store i32 %n, ptr addrspace(11) %to
  ret void
}
declare %buffer @llvm.spv.resource.handlefromimplicitbinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer, i32)

!spirv.bindings = !{!0, !1}
!spirv.buffer.contents = !{!2}
!0 = !{i32 0, i32 0}
!1 = !{i32 0, i32 5, i32 7}
!2 = !{%buffer poison, [0 x [6 x i32]] poison}
