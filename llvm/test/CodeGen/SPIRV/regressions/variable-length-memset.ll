;; A memset of a run-time length fills exactly that many bytes.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK: %[[#byte:]] = OpConstant %[[#]] 17
; CHECK: OpPhi
; CHECK: OpStore %[[#]] %[[#byte]]
; EXECUTE: 0 0 0
; EXECUTE: 0 3 1118481

target triple = "spirv64-unknown-unknown"

define spir_func i64 @test(i64 %a, i64 %b) {
entry:
  %slot = alloca i64, align 8
  store i64 %a, ptr %slot, align 8
  call void @llvm.memset.p0.i64(ptr %slot, i8 17, i64 %b, i1 false)
  %r = load i64, ptr %slot, align 8
  ret i64 %r
}

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
