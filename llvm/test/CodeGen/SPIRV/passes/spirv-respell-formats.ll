; A conversion that only C has gets its spelling in OpenCL C.
; RUN: opt -mtriple=spirv64 -passes=spirv-lower-builtins,spirv-respell-formats -S %s | FileCheck %s

; CHECK-DAG: @[[#SIZES:]] = {{.*}} c"%lu %ld %-4d\00"
; CHECK-DAG: @[[#GROUPED:]] = {{.*}} c"%d%%\00"
; CHECK-DAG: @[[#PLAIN:]] = {{.*}} c"%%zu %5.1d\00"{{, align 1$}}
@sizes = private addrspace(2) constant [13 x i8] c"%zu %lld %*d\00"
@grouped = private addrspace(2) constant [6 x i8] c"%'d%%\00"
@plain = private addrspace(2) constant [11 x i8] c"%%zu %5.1d\00"

; CHECK-LABEL: @lengths_and_widths(
; CHECK-NEXT: ocl_printf{{.*}} @[[#SIZES]], i64 %size, i64 %size, i32 %n)
define void @lengths_and_widths(i64 %size, i32 %n) {
  call i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) @sizes, i64 %size, i64 %size, i32 -4, i32 %n)
  ret void
}

; CHECK-LABEL: @either(
; CHECK-DAG: ocl_printf{{.*}} @[[#GROUPED]], i32 %n)
; CHECK-DAG: ocl_printf{{.*}} @[[#PLAIN]], i32 %n)
define i32 @either(i1 %which, i32 %n) {
  %format = select i1 %which, ptr addrspace(2) @grouped, ptr addrspace(2) @plain
  %result = call i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) %format, i32 %n)
  ret i32 %result
}

; CHECK-LABEL: @unchanged(
; CHECK-NEXT: ocl_printf{{.*}} @plain, i32 %n)
define void @unchanged(i32 %n) {
  call i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) @plain, i32 %n)
  ret void
}

declare i32 @printf(ptr addrspace(2), ...)
