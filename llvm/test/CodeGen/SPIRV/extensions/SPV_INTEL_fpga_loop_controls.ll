; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_fpga_loop_controls -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension
; OFF: warning: {{.*}}llvm.loop.ii.count is ignored: InitiationIntervalINTEL needs SPV_INTEL_fpga_loop_controls
; RUN: sed 's/count", i32 2/count"/' %s | %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: the operand of llvm.loop.ii.count is null

; CHECK: OpCapability FPGALoopControlsINTEL
; CHECK: OpLoopMerge %[[#]] %[[#]] InitiationIntervalINTEL|MaxConcurrencyINTEL|PipelineEnableINTEL|LoopCoalesceINTEL|MaxInterleavingINTEL|SpeculatedIterationsINTEL|NoFusionINTEL|MaxReinvocationDelayINTEL 2 3 1 0 5 6 7{{$}}
define spir_func void @f(ptr %array) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %p = getelementptr i32, ptr %array, i32 %i, !llvm.index.group !0
  store i32 0, ptr %p
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %loop, label %exit, !llvm.loop !1
exit:
  ret void
}
!0 = distinct !{}
!1 = distinct !{!1, !{!"llvm.loop.intel.max_reinvocation_delay.count", i32 7}, !{!"llvm.loop.ii.count", i32 2},
  !{!"llvm.loop.max_concurrency.count", i32 3}, !{!"llvm.loop.intel.pipelining.enable", i32 1},
  !{!"llvm.loop.coalesce.enable"}, !{!"llvm.loop.max_interleaving.count", i32 5},
  !{!"llvm.loop.intel.speculated.iterations.count", i32 6}, !{!"llvm.loop.fusion.disable"}}
