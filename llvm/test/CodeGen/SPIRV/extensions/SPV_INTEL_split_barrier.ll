; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_split_barrier -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: OpControlBarrierArriveINTEL needs SPV_INTEL_split_barrier

; CHECK: OpCapability SplitBarrierINTEL
; CHECK: OpExtension "SPV_INTEL_split_barrier"
; CHECK-DAG: %[[#GROUP:]] = OpConstant %[[#]] 2{{$}}
; CHECK-DAG: %[[#DEVICE:]] = OpConstant %[[#]] 1{{$}}
;; Local memory with Release, and global memory with Acquire.
; CHECK-DAG: %[[#RELEASE:]] = OpConstant %[[#]] 260
; CHECK-DAG: %[[#ACQUIRE:]] = OpConstant %[[#]] 514
; CHECK: OpControlBarrierArriveINTEL %[[#GROUP]] %[[#GROUP]] %[[#RELEASE]]
; CHECK: OpControlBarrierWaitINTEL %[[#GROUP]] %[[#DEVICE]] %[[#ACQUIRE]]
; CHECK: OpControlBarrierArriveINTEL %[[#GROUP]] %[[#GROUP]] %[[#RELEASE]]
define spir_func void @f() {
  call spir_func void @_Z31intel_work_group_barrier_arrivej(i32 1)
  call spir_func void @_Z29intel_work_group_barrier_waitj12memory_scope(i32 2, i32 2)
  call spir_func void @__spirv_ControlBarrierArriveINTEL(i32 2, i32 2, i32 260)
  ret void
}

declare spir_func void @_Z31intel_work_group_barrier_arrivej(i32)
declare spir_func void @_Z29intel_work_group_barrier_waitj12memory_scope(i32, i32)
declare spir_func void @__spirv_ControlBarrierArriveINTEL(i32, i32, i32)
