;; Every block follows its dominator in the output, and the function returns a *
;; b for b > 0.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK: OpPhi
; CHECK: OpBranchConditional
; CHECK: OpReturnValue
; EXECUTE: 6 7 42

target triple = "spirv64-unknown-unknown"

define spir_func i64 @test(i64 %a, i64 %b) {
entry:
  br label %loop

exit:
  ret i64 %sum.next

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %sum.next, %loop ]
  %sum.next = add i64 %sum, %a
  %i.next = add i64 %i, 1
  %more = icmp ult i64 %i.next, %b
  br i1 %more, label %loop, label %exit
}
