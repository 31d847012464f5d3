;; A global initialised with an address inside another global points at that
;; element.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK: %[[#inside:]] = OpSpecConstantOp %[[#]] 70
; CHECK: OpVariable %[[#]] CrossWorkgroup %[[#inside]]
; EXECUTE: 0 0 5
; EXECUTE: 1 0 7
; EXECUTE: -2 0 2

target triple = "spirv64-unknown-unknown"

@primes = addrspace(1) global [4 x i64] [i64 2, i64 3, i64 5, i64 7], align 8
@cursor = addrspace(1) global ptr addrspace(1) getelementptr inbounds (i8, ptr addrspace(1) @primes, i64 16), align 8

define spir_func i64 @test(i64 %a, i64 %b) {
entry:
  %p = load ptr addrspace(1), ptr addrspace(1) @cursor, align 8
  %q = getelementptr inbounds i64, ptr addrspace(1) %p, i64 %a
  %r = load i64, ptr addrspace(1) %q, align 8
  ret i64 %r
}
