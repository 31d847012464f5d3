; An intrinsic that is one instruction stays, and another is expanded.
; RUN: opt -mtriple=spirv64 -passes=spirv-lower-intrinsics -S %s | FileCheck %s

; CHECK-LABEL: @f(
; CHECK-NEXT: %kept = call i32 @llvm.smax.i32(i32 %a, i32 %b)
; CHECK-NEXT: %[[#LESS:]] = icmp ult i13 %c, %d
; CHECK-NEXT: %expanded = select i1 %[[#LESS]], i13 %c, i13 %d
; CHECK-NEXT: ret void
define void @f(i32 %a, i32 %b, i13 %c, i13 %d) {
  %kept = call i32 @llvm.smax.i32(i32 %a, i32 %b)
  %expanded = call i13 @llvm.umin.i13(i13 %c, i13 %d)
  call void @llvm.assume(i1 true)
  ret void
}
