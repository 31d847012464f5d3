;; Core SPIR-V carries a loop's hints, with a merge block for each loop.
; RUN: llc -mtriple=spirv64 %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 %s -o - -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64 %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=WARN
; EXECUTE: 0 5 10
; EXECUTE: 1 5 7
; EXECUTE: 1 2 2

; CHECK-DAG: OpName %[[#UP:]] "up"
; CHECK-DAG: OpName %[[#LATCH:]] "latch"
; CHECK: LinkageAttributes "conflict" Export
; CHECK: LinkageAttributes "hinted_kernel" Export
; CHECK: %[[#UP]] = OpLabel
; CHECK: OpLoopMerge %[[#FIRST:]] %[[#UP]] DontUnroll
; CHECK-NEXT: OpBranchConditional %[[#]] %[[#FIRST]] %[[#UP]]
; CHECK: OpLoopMerge %[[#SECOND:]] %[[#LATCH]] PartialCount 4
; CHECK-NEXT: OpBranch
; CHECK: OpSwitch {{.*}} %[[#SECOND]]
define spir_func i64 @test(i64 %which, i64 %n) {
entry:
  %first = icmp eq i64 %which, 0
  br i1 %first, label %up, label %cases
up:
  %i = phi i64 [ 0, %entry ], [ %i.next, %up ]
  %sum = phi i64 [ 0, %entry ], [ %sum.next, %up ]
  %sum.next = add i64 %sum, %i
  %i.next = add i64 %i, 1
  %up.done = icmp eq i64 %i.next, %n
  br i1 %up.done, label %exit, label %up, !llvm.loop !0
cases:
  %j = phi i64 [ 0, %entry ], [ %j.next, %latch ]
  switch i64 %j, label %latch [ i64 3, label %three ]
three:
  br label %exit
latch:
  %j.next = add i64 %j, 1
  %done = icmp eq i64 %j.next, %n
  br i1 %done, label %exit, label %cases, !llvm.loop !1
exit:
  %r = phi i64 [ %sum.next, %up ], [ 7, %three ], [ %j.next, %latch ]
  ret i64 %r
}

; CHECK-LABEL: Begin function no_exit
; CHECK-NOT: OpLoopMerge
; CHECK-LABEL: Begin function hinted_kernel
; CHECK: OpLoopMerge
define spir_func void @no_exit() {
entry:
  br label %loop
loop:
  br label %loop, !llvm.loop !0
}

; WARN: warning: in function 'conflict': !llvm.loop is ignored: unrolling is both
define spir_func void @conflict(i1 %c) {
entry:
  br label %loop
loop:
  br i1 %c, label %loop, label %end, !llvm.loop !2
end:
  ret void
}

define spir_kernel void @hinted_kernel(i32 %n) {
entry:
  %c = icmp eq i32 %n, 0
  br label %loop
loop:
  br i1 %c, label %loop, label %end, !llvm.loop !0
end:
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.unroll.disable"}}
!1 = distinct !{!1, !{!"llvm.loop.unroll.count", i32 4}}
!2 = distinct !{!2, !{!"llvm.loop.unroll.disable"}, !{!"llvm.loop.unroll.enable"}}
