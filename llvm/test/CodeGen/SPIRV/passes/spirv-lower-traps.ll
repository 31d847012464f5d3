; A trap returns, and so does each caller up to the kernel.
; RUN: opt -mtriple=spirv64 -passes=spirv-lower-traps --spirv-allow-unsafe-traps -S %s | FileCheck %s --implicit-check-not=unreachable

define internal spir_func void @panic() noreturn {
  call void @llvm.trap()
  unreachable
}

; CHECK-LABEL: define spir_func i32 @check(i32 %0)
; CHECK: call spir_func i32 @check.trapping(i32 %0, ptr %trapped)
define spir_func i32 @check(i32 %i) {
  %outside = icmp uge i32 %i, 8
  br i1 %outside, label %stop, label %go
stop:
  call spir_func void @panic()
  unreachable
go:
  ret i32 %i
}

; CHECK-LABEL: define spir_kernel void @k(
; CHECK: store i32 0, ptr %trapped
; CHECK: %index = call spir_func i32 @check.trapping(i32 %i, ptr %trapped)
; CHECK: br i1 %{{.*}}, label %[[STOP:.*]], label
; CHECK: [[STOP]]:
; CHECK-NEXT: ret void
; CHECK: store i32 %index
define spir_kernel void @k(ptr addrspace(1) %out, i32 %i) {
  %index = call spir_func i32 @check(i32 %i)
  store i32 %index, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define internal spir_func void @panic(ptr %0)
; CHECK-NEXT: store i32 1, ptr %0
; CHECK-NEXT: ret void
; CHECK-LABEL: define internal spir_func i32 @check.trapping(i32 %i, ptr %0)
; CHECK: call spir_func void @panic(ptr %0)
; CHECK-NEXT: ret i32 poison
