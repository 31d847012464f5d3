; RUN: opt -mtriple=spirv64 -passes=spirv-lower-builtins,spirv-end-blocks-at-aborts -S %s | FileCheck %s

; CHECK: call void @llvm.spv.op.AbortKHR(i32 7, i32 7)
; CHECK-NEXT: unreachable
define void @f() {
  call void @__spirv_AbortKHR(i32 7)
  ret void
}
declare void @__spirv_AbortKHR(i32)
