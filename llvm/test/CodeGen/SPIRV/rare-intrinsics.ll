;; Each kind of intrinsic is lowered, also where it is alone in its function.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: llc -O0 -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

target triple = "spirv64-unknown-unknown"

; CHECK-DAG: %[[#Two:]] = OpConstant %[[#]] 2{{$}}
; CHECK-DAG: %[[#Twelve:]] = OpConstant %[[#]] 12{{$}}

; CHECK-LABEL: Begin function is_constant
; CHECK-NOT: OpBranchConditional
; CHECK: OpReturnValue %[[#Two]]
; CHECK-NOT: OpReturnValue
define i32 @is_constant(i32 %x) {
  %known = call i1 @llvm.is.constant.i32(i32 %x)
  br i1 %known, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 2
}

; CHECK-LABEL: Begin function object_size
; CHECK: OpReturnValue %[[#Twelve]]
define i64 @object_size() {
  %array = alloca [3 x i32]
  %size = call i64 @llvm.objectsize.i64.p0(ptr %array, i1 false, i1 true, i1 false)
  ret i64 %size
}

; CHECK-LABEL: Begin function predicated
; CHECK: %[[#X:]] = OpFunctionParameter
; CHECK: %[[#Sum:]] = OpIAdd %[[#]] %[[#X]] %[[#X]]
; CHECK: OpReturnValue %[[#Sum]]
define <4 x i32> @predicated(<4 x i32> %x, <4 x i1> %mask, i32 %length) {
  %sum = call <4 x i32> @llvm.vp.add.v4i32(<4 x i32> %x, <4 x i32> %x, <4 x i1> %mask, i32 %length)
  ret <4 x i32> %sum
}

; CHECK-LABEL: Begin function merge
; CHECK: %[[#Condition:]] = OpFunctionParameter
; CHECK: %[[#Then:]] = OpFunctionParameter
; CHECK: %[[#Else:]] = OpFunctionParameter
; CHECK: %[[#Length:]] = OpVectorShuffle
; CHECK: %[[#Active:]] = OpULessThan %[[#]] %[[#]] %[[#Length]]
; CHECK: %[[#Both:]] = OpLogicalAnd %[[#]] %[[#Active]] %[[#Condition]]
; CHECK: %[[#Merged:]] = OpSelect %[[#]] %[[#Both]] %[[#Then]] %[[#Else]]
; CHECK: OpReturnValue %[[#Merged]]
define <4 x i32> @merge(<4 x i1> %condition, <4 x i32> %then, <4 x i32> %else, i32 %length) {
  %merged = call <4 x i32> @llvm.vp.merge.v4i32(<4 x i1> %condition, <4 x i32> %then, <4 x i32> %else, i32 %length)
  ret <4 x i32> %merged
}

; CHECK-LABEL: Begin function converge
; CHECK: OpLabel
; CHECK-NEXT: OpFunctionCall
; CHECK-NEXT: OpReturn
define void @converge() convergent {
  %token = call token @llvm.experimental.convergence.entry()
  call void @wait() [ "convergencectrl"(token %token) ]
  ret void
}

declare void @wait() convergent
