; LLVM's own lowerings run, and the blocks that they cut off go.
; RUN: opt -mtriple=spirv64 -passes=spirv-lower-rare-intrinsics -S %s | FileCheck %s

; CHECK-LABEL: @known(
; CHECK-NOT: is.constant
; CHECK: ret i32 2
; CHECK-NOT: ret
; CHECK: }
define i32 @known(i32 %x) {
  %known = call i1 @llvm.is.constant.i32(i32 %x)
  br i1 %known, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 2
}

; CHECK-LABEL: @throws(
; CHECK-NEXT: call void @callee()
; CHECK-NOT: landingpad
; CHECK: }
define void @throws() personality ptr @callee {
  invoke void @callee() to label %next unwind label %pad
next:
  ret void
pad:
  %caught = landingpad i32 cleanup
  ret void
}

; CHECK-LABEL: @tokens(
; CHECK-NEXT: call void @callee(){{$}}
define void @tokens() convergent {
  %token = call token @llvm.experimental.convergence.entry()
  call void @callee() [ "convergencectrl"(token %token) ]
  ret void
}

declare void @callee() convergent
