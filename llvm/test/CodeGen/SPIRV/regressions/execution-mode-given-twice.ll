;; A work-group size stated twice gives one LocalSize execution mode.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK: LocalSize 8 4 1
; CHECK-NOT: LocalSize

target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %out) !reqd_work_group_size !0 {
  store i32 1, ptr addrspace(1) %out, align 4
  ret void
}

!spirv.ExecutionMode = !{!1}
!0 = !{i32 8, i32 4, i32 1}
!1 = !{ptr @k, i32 17, i32 8, i32 4, i32 1}
