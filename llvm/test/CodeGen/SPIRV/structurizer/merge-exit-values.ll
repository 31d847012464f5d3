; The values that leave a loop by different exits pass through the one exit.
; RUN: llc -mtriple=spirv-unknown-vulkan-compute %s -o - | FileCheck %s

; CHECK: OpLoopMerge %[[#EXIT:]]
; CHECK: %[[#SQUARE:]] = OpIMul
; CHECK: %[[#NEXT:]] = OpIAdd
; CHECK: %[[#EXIT]] = OpLabel
; CHECK-NEXT: %[[#KEPT:]] = OpPhi %[[#]] {{.*}}%[[#SQUARE]] %[[#]]
; CHECK: OpBranchConditional
; CHECK: OpISub %[[#]] %[[#KEPT]]
define internal spir_func i32 @f(i32 %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %done = icmp eq i32 %i, %n
  br i1 %done, label %end, label %body
body:
  %square = mul i32 %i, %i
  %next = add i32 %i, 1
  %large = icmp ugt i32 %square, 100
  br i1 %large, label %found, label %head
found:
  %less = sub i32 %square, 1
  br label %end
end:
  %r = phi i32 [ %i, %head ], [ %less, %found ]
  ret i32 %r
}
