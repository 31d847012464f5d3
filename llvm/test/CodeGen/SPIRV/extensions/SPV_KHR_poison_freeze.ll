; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_KHR_poison_freeze -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64 --spirv-ext=all,KHR %s -o - | FileCheck %s --check-prefix=OFF --implicit-check-not=Poison --implicit-check-not=NoSignedWrap
; OFF: OpIAdd

; CHECK: OpCapability PoisonFreezeKHR
; CHECK: OpExecutionMode %[[#]] ArithmeticPoisonKHR
; CHECK: OpDecorate %[[#SUM:]] NoSignedWrap
; CHECK: %[[#POISON:]] = OpPoisonKHR
; CHECK: %[[#FROZEN:]] = OpFreezeKHR %[[#]] %[[#SUM]]
; CHECK: OpCompositeInsert %[[#]] %[[#FROZEN]] %[[#POISON]] 0
define spir_kernel void @k(ptr addrspace(1) %p, i32 %x) {
  %sum = add nsw i32 %x, 1
  %frozen = freeze i32 %sum
  %v = insertelement <2 x i32> poison, i32 %frozen, i32 0
  store <2 x i32> %v, ptr addrspace(1) %p
  ret void
}
