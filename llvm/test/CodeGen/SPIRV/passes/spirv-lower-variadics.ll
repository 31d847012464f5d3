; Extra arguments go into a buffer. A declaration may be a builtin, and stays.
; RUN: opt -mtriple=spirv64 -passes=spirv-lower-variadics -S %s | FileCheck %s

; CHECK: define void @own(i32 %count, ptr %0)
define void @own(i32 %count, ...) {
  ret void
}

declare i32 @printf(ptr addrspace(2), ...)

; CHECK: %[[#BUFFER:]] = alloca [2 x i64], align 8
; CHECK: store i32 1
; CHECK: %[[#SECOND:]] = getelementptr i8, ptr %[[#BUFFER]], i64 8
; CHECK-NEXT: store double 2.0{{.*}}, ptr %[[#SECOND]]
; CHECK-NEXT: call void @own(i32 2, ptr %[[#BUFFER]])
; CHECK-NEXT: call i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) %format, i32 1)
define void @f(ptr addrspace(2) %format) {
  call void (i32, ...) @own(i32 2, i32 1, double 2.0)
  call i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) %format, i32 1)
  ret void
}
