; DEFINE: %{llc} = llc -verify-machineinstrs -mtriple=spirv64 --spirv-ext=+SPV_INTEL_maximum_registers %s -o -
; RUN: %{llc} | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} -filetype=obj | spirv-val %}

; CHECK: OpCapability RegisterLimitsINTEL
; CHECK: OpEntryPoint Kernel %[[#A:]] "a"
; CHECK: OpEntryPoint Kernel %[[#B:]] "b"
; CHECK: OpEntryPoint Kernel %[[#C:]] "c"
; CHECK-DAG: OpExecutionMode %[[#A]] MaximumRegistersINTEL 128
; CHECK-DAG: OpExecutionMode %[[#A]] VecTypeHint 0{{$}}
; CHECK-DAG: OpExecutionModeId %[[#B]] MaximumRegistersIdINTEL %[[#Limit:]]
; CHECK-DAG: OpExecutionMode %[[#C]] NamedMaximumRegistersINTEL AutoINTEL
; CHECK-DAG: %[[#Limit]] = OpConstant %[[#]] 64

;; The other modes are those that the kernels would have without the list.
; CHECK-DAG: OpExecutionMode %[[#A]] LocalSize 8 1 1
; CHECK-DAG: OpExecutionMode %[[#A]] ContractionOff
; CHECK-DAG: OpExecutionMode %[[#C]] ContractionOff

define spir_kernel void @a(float %x) !reqd_work_group_size !{i32 8, i32 1, i32 1} {
  %p = fmul float %x, %x
  %s = fadd float %p, %x
  ret void
}
define spir_kernel void @b() { ret void }
define spir_kernel void @c(float %x) {
  %p = fmul float %x, %x
  %s = fadd float %p, %x
  ret void
}

!spirv.ExecutionMode = !{!0, !1, !2, !3}
!0 = !{ptr @a, i32 6461, i32 128}
!1 = !{ptr @a, i32 30, i32 0}
!2 = !{ptr @b, i32 6462, i32 64}
!3 = !{ptr @c, i32 6463, i32 0}
