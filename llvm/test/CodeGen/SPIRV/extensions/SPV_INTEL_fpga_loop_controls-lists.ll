; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_fpga_loop_controls -o -
; RUN: %{llc} %s | FileCheck %s

; CHECK: %[[#ARRAY:]] = OpFunctionParameter
; CHECK: OpLoopMerge %[[#]] %[[#]] DependencyArrayINTEL|LoopCountINTEL 1 %[[#ARRAY]] 3 4 0 4294967295 4294967295 0 1{{$}}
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
!1 = distinct !{!1, !{!"llvm.loop.parallel_access_indices", !0, i32 3},
  !{!"llvm.loop.intel.loopcount_min", i64 4}, !{!"llvm.loop.intel.loopcount_avg", i64 4294967296}}
