;; Arithmetic on six lanes is split into legal types when no extension is
;; enabled.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK: %[[#v4:]] = OpTypeVector %[[#int:]] 4
; CHECK: %[[#v2:]] = OpTypeVector %[[#int]] 2
; CHECK: OpIMul %[[#v4]]
; CHECK: OpIMul %[[#v2]]
; EXECUTE: 10 0 20
; EXECUTE: 10 4 110
; EXECUTE: -3 5 -39

target triple = "spirv64-unknown-unknown"

define spir_func i64 @test(i64 %a, i64 %b) {
entry:
  %x = trunc i64 %a to i32
  %one = insertelement <6 x i32> poison, i32 %x, i32 0
  %all = shufflevector <6 x i32> %one, <6 x i32> poison, <6 x i32> zeroinitializer
  %m = mul <6 x i32> %all, <i32 2, i32 3, i32 5, i32 7, i32 11, i32 13>
  %f = sitofp <6 x i32> %m to <6 x float>
  %e = extractelement <6 x float> %f, i64 %b
  %r = fptosi float %e to i64
  ret i64 %r
}
