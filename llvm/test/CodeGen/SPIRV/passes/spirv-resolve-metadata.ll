; The modes of a kernel go into the context, whichever way it asks for them.
; RUN: opt -mtriple=spirv64 -passes='spirv-resolve-metadata,print<spirv-context>' -disable-output %s 2>&1 | FileCheck %s

; CHECK: ; mode: SubgroupSize 16
; CHECK-NEXT: ; mode: LocalSize 8 4 1
; CHECK-NEXT: define spir_kernel void @k()
define spir_kernel void @k() !reqd_work_group_size !{i32 8, i32 4} {
  ret void
}

; CHECK-NOT: ; mode
; CHECK: define void @f()
define void @f() {
  ret void
}

!spirv.ExecutionMode = !{!0}
!0 = !{ptr @k, i32 35, i32 16}
