; Cases that lead to one phi get a block in between. A single case does not.
; RUN: opt -mtriple=spirv64 -passes=spirv-join-switch-edges -S %s | FileCheck %s

; CHECK: switch i32 %n, label %single [
; CHECK-NEXT: i32 1, label %[[#BETWEEN:]]
; CHECK-NEXT: i32 2, label %[[#BETWEEN]]
; CHECK: phi i32 [ 7, %[[#BETWEEN]] ], [ %own, %single ]{{$}}
define i32 @f(i32 %n) {
entry:
  switch i32 %n, label %single [ i32 1, label %join
                                 i32 2, label %join ]
single:
  %own = phi i32 [ %n, %entry ]
  br label %join
join:
  %r = phi i32 [ 7, %entry ], [ 7, %entry ], [ %own, %single ]
  ret i32 %r
}
