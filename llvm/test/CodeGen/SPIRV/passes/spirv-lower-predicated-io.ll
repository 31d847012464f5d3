; Without the extension, a branch goes around a plain access.
; RUN: opt -mtriple=spirv64 -passes=spirv-lower-builtins,spirv-lower-predicated-io -S %s | FileCheck %s

; CHECK: br i1 %on, label %[[#THEN:]], label %[[#JOIN:]]
; CHECK: [[#THEN]]:
; CHECK-NEXT: %[[#LOADED:]] = load i32, ptr %p
; CHECK: [[#JOIN]]:
; CHECK-NEXT: %r = phi i32 [ %[[#LOADED]], %[[#THEN]] ], [ 7, %0 ]
define i32 @f(ptr %p, i1 %on) {
  %r = call i32 @__spirv_PredicatedLoadINTEL(ptr %p, i1 %on, i32 7)
  ret i32 %r
}

declare i32 @__spirv_PredicatedLoadINTEL(ptr, i1, i32)
