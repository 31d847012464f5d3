; Under these flags LLVM has one kind of constant for a number and for its splat.
; RUN: llc -mtriple=spirv64 %s -o %t
; RUN: llc -mtriple=spirv64 -use-constant-int-for-fixed-length-splat -use-constant-fp-for-fixed-length-splat %s -o - | diff - %t
; RUN: FileCheck %s < %t

; CHECK: %[[#SEVEN:]] = OpConstant %[[#]] 7{{$}}
; CHECK: OpConstantComposite %[[#]] %[[#SEVEN]] %[[#SEVEN]]{{$}}
; CHECK: %[[#TWO:]] = OpConstant %[[#]] 2{{$}}
; CHECK: OpConstantComposite %[[#]] %[[#TWO]] %[[#TWO]] %[[#TWO]] %[[#TWO]]{{$}}
define spir_func void @f(ptr %p) {
  store <2 x i32> splat (i32 7), ptr %p
  store <5 x float> splat (float 2.0), ptr %p
  store <3 x i13> splat (i13 9), ptr %p
  ret void
}
