; RUN: split-file %s %t
; DEFINE: %{llc} = llc -verify-machineinstrs -mtriple=spirv64 -o -
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_INTEL_unstructured_loop_controls
; RUN: %{on} %t/good.ll | FileCheck %s --implicit-check-not=OpLoopControlINTEL
; RUN: %if spirv-tools %{ %{on} %t/good.ll -filetype=obj | spirv-val %}
; RUN: %{on} -mtriple=spirv64v1.0 %t/good.ll | FileCheck %s --check-prefix=OLD --implicit-check-not=OpLoopControlINTEL
; RUN: %{llc} %t/good.ll 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=INTEL --implicit-check-not=warning
; RUN: not %{on} %t/bad.ll 2>&1 | FileCheck %s --check-prefix=BAD

;--- good.ll
; CHECK: OpCapability UnstructuredLoopControlsINTEL
; CHECK: OpExtension "SPV_INTEL_unstructured_loop_controls"
; CHECK-DAG: OpName %[[#outer:]] "outer"
; CHECK-DAG: OpName %[[#inner:]] "inner"
; CHECK-DAG: OpName %[[#head:]] "head"
; CHECK-DAG: OpName %[[#ever:]] "ever"
; OFF: OpBranch
; OLD: OpLoopControlINTEL DontUnroll{{$}}
; OLD: OpLoopControlINTEL Unroll{{$}}

; CHECK: %[[#outer]] = OpLabel
; CHECK-NEXT: OpLoopControlINTEL DontUnroll{{$}}
; CHECK-NEXT: OpBranch %[[#inner]]
; CHECK-NEXT: %[[#inner]] = OpLabel
; CHECK-NEXT: OpLoopControlINTEL DependencyLength|PartialCount 3 4{{$}}
; CHECK-NEXT: OpBranchConditional
define spir_func void @nested(i1 %c) {
  br label %outer
outer:
  br label %inner
inner:
  br i1 %c, label %inner, label %latch, !llvm.loop !0
latch:
  br i1 %c, label %outer, label %plain, !llvm.loop !1
plain:
  br label %plain, !llvm.loop !4
}

;; One control for two latches, and never before a switch.
; CHECK: %[[#head]] = OpLabel
; CHECK-NEXT: OpLoopControlINTEL Unroll{{$}}
; CHECK-NEXT: OpBranch
; CHECK: OpSwitch
; CHECK: %[[#ever]] = OpLabel
; CHECK-NEXT: OpLoopControlINTEL DependencyInfinite{{$}}
; CHECK-NEXT: OpBranch %[[#ever]]
define spir_func void @latches(i32 %n) {
  br label %head
head:
  switch i32 %n, label %ever [i32 0, label %first
                              i32 1, label %second]
first:
  br label %head, !llvm.loop !2
second:
  br label %head, !llvm.loop !2
ever:
  br label %ever, !llvm.loop !3
}

!0 = distinct !{!0, !{!"llvm.loop.unroll.count", i32 4}, !{!"llvm.loop.ivdep.safelen", i32 3}}
!1 = distinct !{!1, !{!"llvm.loop.unroll.count", i32 4}, !{!"llvm.loop.unroll.disable"}}
!2 = distinct !{!2, !{!"llvm.loop.unroll.full"}}
!3 = distinct !{!3, !{!"llvm.loop.ivdep.enable"}}
!4 = distinct !{!4, !{!"llvm.loop.mustprogress"}}

;--- bad.ll
; BAD: error: in function 'f': invalid !llvm.loop: unrolling is both asked for and disabled
; BAD: error: in function 'f': invalid !llvm.loop: the operand of llvm.loop.unroll.count must be an integer
define spir_func void @f(i1 %c) {
  br label %both
both:
  br i1 %c, label %both, label %word, !llvm.loop !0
word:
  br label %word, !llvm.loop !1
}
!0 = distinct !{!0, !{!"llvm.loop.unroll.enable"}, !{!"llvm.loop.unroll.disable"}}
!1 = distinct !{!1, !{!"llvm.loop.unroll.count", !"four"}}
