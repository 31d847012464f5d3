;; A select between structs picks every member from the same side.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK: %[[#span:]] = OpTypeStruct
; CHECK: OpSelect %[[#span]]
; EXECUTE: 3 10 7
; EXECUTE: 10 4 6

target triple = "spirv64-unknown-unknown"

%span = type { i64, i64 }

define spir_func i64 @test(i64 %a, i64 %b) {
entry:
  %x0 = insertvalue %span poison, i64 %a, 0
  %x = insertvalue %span %x0, i64 %b, 1
  %y0 = insertvalue %span poison, i64 %b, 0
  %y = insertvalue %span %y0, i64 %a, 1
  %ordered = icmp slt i64 %a, %b
  %s = select i1 %ordered, %span %x, %span %y
  %lo = extractvalue %span %s, 0
  %hi = extractvalue %span %s, 1
  %r = sub i64 %hi, %lo
  ret i64 %r
}
