;; Cases that lead to one phi share a block on the way.
; RUN: llc -mtriple=spirv64 %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 %s -o - -filetype=obj | spirv-val %}
; EXECUTE: 1 0 7
; EXECUTE: 20 0 7
; EXECUTE: 5 3 3

; CHECK: OpSwitch %[[#]] %[[#OTHER:]] 1 %[[BETWEEN:[0-9]+]] 20 %[[BETWEEN]]
; CHECK-NEXT: %[[BETWEEN]] = OpLabel
; CHECK-NEXT: OpBranch
; CHECK: OpPhi %[[#]] %[[#]] %[[BETWEEN]] %[[#]] %[[#OTHER]]{{$}}
define spir_func i64 @test(i64 %wide, i64 %b) {
entry:
  %a = trunc i64 %wide to i32
  switch i32 %a, label %other [ i32 1, label %join
                                i32 20, label %join ]
other:
  br label %join
join:
  %r = phi i64 [ 7, %entry ], [ 7, %entry ], [ %b, %other ]
  ret i64 %r
}
