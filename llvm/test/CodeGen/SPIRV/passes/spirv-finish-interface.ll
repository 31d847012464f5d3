; A pixel shader cannot interpolate an integer.
; RUN: opt -mtriple=spirv1.6-unknown-vulkan1.3-pixel -passes=spirv-finish-interface -S %s | FileCheck %s

; CHECK: @number = {{.*}} !spirv.Decorations ![[#LIST:]]
; CHECK-DAG: ![[#LIST]] = !{![[#LOCATION:]], ![[#FLAT:]]}
; CHECK-DAG: ![[#LOCATION]] = !{i32 30, i32 0}
; CHECK-DAG: ![[#FLAT]] = !{i32 14}
@number = external addrspace(7) constant i32, !spirv.Decorations !{!{i32 30, i32 0}}

define void @main() "hlsl.shader"="pixel" {
  %n = load i32, ptr addrspace(7) @number
  ret void
}
