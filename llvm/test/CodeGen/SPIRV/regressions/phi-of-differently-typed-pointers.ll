;; Pointers deduced to different types are cast before they meet in a phi.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK: OpPhi %[[#type:]]
; CHECK: OpBitcast %[[#type]]
; EXECUTE: 260 0 4
; EXECUTE: 260 1 5

target triple = "spirv64-unknown-unknown"

@wide = addrspace(1) global i64 0, align 8
@short = addrspace(1) global i16 0, align 2

define spir_func i64 @test(i64 %a, i64 %b) {
entry:
  %first = icmp eq i64 %b, 0
  br i1 %first, label %left, label %right
left:
  %p = call spir_func ptr addrspace(1) @put_wide(i64 %a)
  br label %join
right:
  %q = call spir_func ptr addrspace(1) @put_short(i64 %a)
  br label %join
join:
  %where = phi ptr addrspace(1) [ %p, %left ], [ %q, %right ]
  %low = load i8, ptr addrspace(1) %where, align 1
  %r = zext i8 %low to i64
  ret i64 %r
}

define spir_func ptr addrspace(1) @put_wide(i64 %x) {
  store i64 %x, ptr addrspace(1) @wide, align 8
  ret ptr addrspace(1) @wide
}

define spir_func ptr addrspace(1) @put_short(i64 %x) {
  %n = trunc i64 %x to i16
  %m = add i16 %n, 1
  store i16 %m, ptr addrspace(1) @short, align 2
  ret ptr addrspace(1) @short
}
