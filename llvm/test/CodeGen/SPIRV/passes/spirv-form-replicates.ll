; A vector with one value in all lanes is built by one instruction.
; RUN: opt -mtriple=spirv64 --spirv-ext=+SPV_EXT_replicated_composites -passes=spirv-form-replicates -S %s | FileCheck %s

; CHECK-LABEL: @f(
; CHECK-NEXT: %all = call <4 x i32> @llvm.spv.op.CompositeConstructReplicateEXT{{.*}}(i32 %x)
; CHECK-NEXT: %mixed = shufflevector
define <4 x i32> @f(i32 %x, <4 x i32> %y) {
  %one = insertelement <4 x i32> poison, i32 %x, i32 0
  %all = shufflevector <4 x i32> %one, <4 x i32> poison, <4 x i32> zeroinitializer
  %mixed = shufflevector <4 x i32> %all, <4 x i32> %y, <4 x i32> <i32 0, i32 4, i32 0, i32 5>
  ret <4 x i32> %mixed
}
