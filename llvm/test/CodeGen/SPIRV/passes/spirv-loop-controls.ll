; The hints of a latch go before the branch of the loop's header, with the block
; after the loop and that latch. A loop that never ends has no such block.
; RUN: opt -mtriple=spirv64 -passes=spirv-loop-controls -S %s | FileCheck %s --implicit-check-not=llvm.loop

; CHECK: header:
; CHECK-NEXT: call void @llvm.spv.op.LoopMerge(ptr blockaddress(@ends, %exit), ptr blockaddress(@ends, %latch), i32 256, i32 4)
; CHECK-NEXT: br i1 %c
define void @ends(i1 %c) {
  br label %header
header:
  br i1 %c, label %latch, label %exit
latch:
  br label %header, !llvm.loop !0
exit:
  ret void
}

; CHECK: forever:
; CHECK-NEXT: br label %forever
define void @endless() {
  br label %forever
forever:
  br label %forever, !llvm.loop !1
}

!0 = distinct !{!0, !{!"llvm.loop.unroll.count", i32 4}}
!1 = distinct !{!1, !{!"llvm.loop.unroll.count", i32 4}}
