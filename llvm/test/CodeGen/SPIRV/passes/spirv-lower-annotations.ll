; An annotation becomes a decoration, and its text goes.
; RUN: opt -mtriple=spirv64 -passes=spirv-lower-annotations -S %s | FileCheck %s

; CHECK-NOT: @text
@text = private constant [10 x i8] c"{44:\2216\22}\00", section "llvm.metadata"

; CHECK-LABEL: @f(
; CHECK-NEXT: %slot = alloca i32, align 4, !spirv.Decorations ![[#LIST:]]
; CHECK-NEXT: ret void
; CHECK: ![[#LIST]] = !{![[#ALIGNMENT:]]}
; CHECK: ![[#ALIGNMENT]] = !{i32 44, i32 16}
define void @f() {
  %slot = alloca i32
  call void @llvm.var.annotation.p0.p0(ptr %slot, ptr @text, ptr null, i32 0, ptr null)
  ret void
}
