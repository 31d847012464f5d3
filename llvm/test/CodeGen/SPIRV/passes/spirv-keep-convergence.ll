; A call with the loop's token stays in the loop. What follows it does not.
; RUN: opt -mtriple=spirv1.6-unknown-vulkan1.3-compute -passes=spirv-keep-convergence -S %s | FileCheck %s

; CHECK: leave:
; CHECK-NEXT: call void @wave() [ "convergencectrl"(token %iteration) ]
; CHECK-NEXT: br i1 false, label %loop, label %[[#AFTER:]]
; CHECK: [[#AFTER]]:
; CHECK-NEXT: call void @wave() [ "convergencectrl"(token %whole) ]
define void @f(i1 %done) convergent {
entry:
  %whole = call token @llvm.experimental.convergence.entry()
  br label %loop
loop:
  %iteration = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %whole) ]
  br i1 %done, label %leave, label %loop
leave:
  call void @wave() [ "convergencectrl"(token %iteration) ]
  call void @wave() [ "convergencectrl"(token %whole) ]
  ret void
}
declare void @wave() convergent
