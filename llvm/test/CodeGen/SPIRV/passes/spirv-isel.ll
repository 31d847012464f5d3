; Variables open the function, and the cast for a phi ends the block before it.
; RUN: llc -mtriple=spirv64 -start-before=spirv-isel %s -o - | FileCheck %s

; CHECK: OpFunction
; CHECK: %[[#ENTRY:]] = OpLabel
; CHECK-NEXT: %[[#A:]] = OpVariable
; CHECK-NEXT: %[[#B:]] = OpVariable
; CHECK-NEXT: OpBranchConditional
; CHECK-NEXT: %[[#OTHER:]] = OpLabel
; CHECK-NEXT: %[[#CAST:]] = OpBitcast %[[#]] %[[#B]]
; CHECK-NEXT: OpBranch
; CHECK-NEXT: OpLabel
; CHECK-NEXT: OpPhi %[[#]] %[[#A]] %[[#ENTRY]] %[[#CAST]] %[[#OTHER]]
define void @f(i1 %c) {
entry:
  %a = alloca i32
  br i1 %c, label %other, label %join
other:
  %b = alloca float
  br label %join
join:
  %p = phi ptr [ %a, %entry ], [ %b, %other ]
  store i32 0, ptr %p
  ret void
}
