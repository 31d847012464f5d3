; They need local memory and barriers, and nothing of subgroups.
; RUN: opt -S -passes=spirv-lower-builtins,spirv-lower-work-group-functions %s | FileCheck %s
; RUN: llc %s -o - | not grep NonUniform
; RUN: %if spirv-tools %{ llc %s -o - -filetype=obj | spirv-val --target-env vulkan1.1 %}

target triple = "spirv32-unknown-vulkan1.1"

; CHECK: @work_group.row = internal addrspace(3) global [128 x i32] undef
; CHECK-LABEL: define spir_kernel void @k
; CHECK-COUNT-2: call spir_func i32 @spirv.GroupSMin(
; CHECK-LABEL: define internal spir_func i32 @spirv.GroupSMin(
; CHECK: call void @llvm.spv.op.ControlBarrier
; CHECK: call i32 @llvm.smin.i32
define spir_kernel void @k(ptr addrspace(1) %data, i32 %own) {
  %least = call spir_func i32 @_Z21work_group_reduce_mini(i32 %own)
  %again = call spir_func i32 @_Z21work_group_reduce_mini(i32 %least)
  store i32 %again, ptr addrspace(1) %data
  ret void
}

declare spir_func i32 @_Z21work_group_reduce_mini(i32)
