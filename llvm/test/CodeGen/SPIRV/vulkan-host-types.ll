; A front end describes a block, which keeps its members.
; RUN: llc -mtriple=spirv1.6-unknown-vulkan1.3-vertex --spirv-verify-passes %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv1.6-unknown-vulkan1.3-vertex %s -o - -filetype=obj | spirv-val --target-env vulkan1.3 %}

; A stride of 8 would need a feature of the device, so the block becomes words.
; RUN: sed 's/<2 x float>, 2, 16/<2 x float>, 2, 8/' %s > %t.ll
; RUN: llc -mtriple=spirv1.6-unknown-vulkan1.3-vertex %t.ll -o - | FileCheck %s --check-prefix=WORDS --implicit-check-not=OpTypeMatrix
; RUN: %if spirv-tools %{ llc -mtriple=spirv1.6-unknown-vulkan1.3-vertex %t.ll -o - -filetype=obj | spirv-val --target-env vulkan1.3 %}
; WORDS: ArrayStride 16

; CHECK-DAG: OpName %[[#Scene:]] "Scene"
; CHECK-DAG: OpMemberName %[[#Scene]] 1 "eye"
; CHECK-DAG: OpDecorate %[[#Scene]] Block
; CHECK-DAG: OpMemberDecorate %[[#Scene]] 1 Offset 4
; CHECK-DAG: OpMemberDecorate %[[#Scene]] 2 Offset 16
; CHECK-DAG: OpMemberDecorate %[[#Scene]] 2 MatrixStride 16
; CHECK-DAG: OpDecorate %[[#]] ArrayStride 32
%turn = type target("spirv.HostMatrix", <2 x float>, 2, 16)
%turns = type target("spirv.HostArray", %turn, 3, 32)
%scene = type target("spirv.HostStruct", float, <3 x float>, %turns, 0, 0, 4, 16)
@scene = external hidden addrspace(12) constant [0 x i8], !spirv.contents !{%scene poison}, !spirv.Decorations !{!{i32 34, i32 0}, !{i32 33, i32 0}}
@index = external hidden addrspace(7) global i32, !spirv.Decorations !{!{i32 30, i32 0}}
@out = external hidden addrspace(8) global float, !spirv.Decorations !{!{i32 30, i32 0}}

define void @main() "hlsl.shader"="vertex" {
  %index = load i32, ptr addrspace(7) @index
  %is.first = icmp eq i32 %index, 0

; A choice between members, and one between elements.
  %eye.y = getelementptr i8, ptr addrspace(12) @scene, i32 8
  %member = select i1 %is.first, ptr addrspace(12) @scene, ptr addrspace(12) %eye.y
  %left = load float, ptr addrspace(12) %member
  %given = call ptr addrspace(12) @llvm.spv.element(ptr addrspace(12) @scene, i32 %index, i32 32, i32 3)
  %last = call ptr addrspace(12) @llvm.spv.element(ptr addrspace(12) @scene, i32 2, i32 32, i32 3)
  %turn = select i1 %is.first, ptr addrspace(12) %last, ptr addrspace(12) %given
  %number = getelementptr i8, ptr addrspace(12) %turn, i32 36
  %right = load float, ptr addrspace(12) %number
  %sum = fadd fast float %left, %right
  store float %sum, ptr addrspace(8) @out
  ret void
}

declare ptr addrspace(12) @llvm.spv.element(ptr addrspace(12), i32, i32, i32)

!spirv.host.names = !{!0}
!0 = !{%scene poison, !"Scene", !"time", !"eye", !"turns"}
