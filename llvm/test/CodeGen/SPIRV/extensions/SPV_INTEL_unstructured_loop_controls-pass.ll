; The hints of a latch go before the branch of the loop's header.
; RUN: opt -mtriple=spirv64 --spirv-ext=+SPV_INTEL_unstructured_loop_controls -passes=spirv-loop-controls -S %s | FileCheck %s

; CHECK: header:
; CHECK-NEXT: call void @llvm.spv.op.LoopControlINTEL(i32 256, i32 4)
; CHECK-NEXT: br i1 %c
define void @f(i1 %c) {
  br label %header
header:
  br i1 %c, label %latch, label %exit
latch:
  br label %header, !llvm.loop !0
exit:
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.unroll.count", i32 4}}
