;; Blocks come out after the blocks that dominate them, whatever the input
;; order.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK: OpPhi
; CHECK: OpBranchConditional
; CHECK: OpReturnValue
; EXECUTE: 7 100 116

target triple = "spirv64-unknown-unknown"

define spir_func i64 @test(i64 %a, i64 %b) {
entry:
  br label %loop
exit:
  %r = add i64 %acc.next, %b
  ret i64 %r
loop:
  %i = phi i64 [ %a, %entry ], [ %i.next, %loop ]
  %acc = phi i64 [ 0, %entry ], [ %acc.next, %loop ]
  %acc.next = add i64 %acc, %i
  %i.next = sub i64 %i, 2
  %more = icmp sgt i64 %i.next, 0
  br i1 %more, label %loop, label %exit
}
