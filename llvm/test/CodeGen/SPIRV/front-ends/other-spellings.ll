; Forms that DPC++ writes, or once wrote, and that the Khronos Translator takes.
; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_fpga_loop_controls,+SPV_INTEL_unstructured_loop_controls,+SPV_KHR_integer_dot_product -o - %s
; RUN: %{llc} --preserve-ocl-kernel-arg-type-metadata-through-string | FileCheck %s
; RUN: %{llc} | FileCheck %s --check-prefix=PLAIN --implicit-check-not=OpString
; PLAIN: OpEntryPoint

; CHECK: OpString "kernel_arg_type.k.count_t*,"
; CHECK: OpString "kernel_arg_type_qual.k.const,"
;; A decoration without operands may have a flag, and may stand twice.
; CHECK: OpName %[[#V:]] "v"
; CHECK: OpDecorate %[[#V]] Constant
; CHECK-NEXT: OpDecorate %[[#V]] Restrict
; CHECK-NOT: OpDecorate %[[#V]] {{Restrict|Volatile}}
@v = addrspace(1) global i32 0, !spirv.Decorations !{!{i32 22, i1 true}, !{i32 19}, !{i32 19}, !{i32 21, i1 false}}

; CHECK: PipelineEnableINTEL|LoopCountINTEL 0 2 0 4 0 3 0
define spir_kernel void @k(ptr addrspace(1) %p) !kernel_arg_type !{!"count_t*"} !kernel_arg_type_qual !{!"const"} {
  br label %loop
loop:
  %again = load volatile i32, ptr addrspace(1) %p
  %done = icmp eq i32 %again, 0
  br i1 %done, label %exit, label %loop, !llvm.loop !0
exit:
  ret void
}

; CHECK: OpSDot
; CHECK: OpUDotAccSat
define spir_func i32 @dots(<2 x i16> %x) {
  %signed = call spir_func i32 @_Z3dotDv2_sS_(<2 x i16> %x, <2 x i16> %x)
  %sum = call spir_func i32 @_Z11dot_acc_satDv2_tS_j(<2 x i16> %x, <2 x i16> %x, i32 %signed)
  ret i32 %sum
}

;; The code goes into the bits of a quiet NaN.
; CHECK: OpBitwiseOr
define spir_func float @quiet(i16 %code) {
  %nan = call spir_func bfloat @_Z15__spirv_ocl_nant(i16 %code)
  %wide = fpext bfloat %nan to float
  ret float %wide
}

declare spir_func i32 @_Z3dotDv2_sS_(<2 x i16>, <2 x i16>)
declare spir_func i32 @_Z11dot_acc_satDv2_tS_j(<2 x i16>, <2 x i16>, i32)
declare spir_func bfloat @_Z15__spirv_ocl_nant(i16)

!0 = distinct !{!0, !{!"llvm.loop.intel.pipelining.disable"}, !{!"llvm.loop.intel.loopcount_minimum", i64 2}, !{!"llvm.loop.intel.loopcount_average", i64 3}, !{!"llvm.loop.intel.loopcount_maximum", i64 4}}
