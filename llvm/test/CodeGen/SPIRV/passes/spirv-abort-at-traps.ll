; RUN: opt -mtriple=spirv64 --spirv-ext=+SPV_KHR_abort -passes=spirv-abort-at-traps -S %s | FileCheck %s

; CHECK: call void @__spirv_AbortKHR.trap(i32 7)
; CHECK-NEXT: unreachable
define void @f() {
  call void @llvm.ubsantrap(i8 7)
  unreachable
}
