; The first work-item fills a variable, and the others wait for that.
; RUN: opt -mtriple=spirv64 -passes=spirv-initialize-local-memory -S %s | FileCheck %s

; CHECK: @count = internal addrspace(3) global i32 undef
@count = addrspace(3) global i32 42

; CHECK-LABEL: define internal spir_func i32 @read()
define spir_func i32 @read() {
  %value = load i32, ptr addrspace(3) @count
  ret i32 %value
}

; CHECK-LABEL: @reads(
; CHECK-NEXT: call spir_func void @count.fill()
; CHECK-NEXT: call void @llvm.spv.op.ControlBarrier(i32 2, i32 2, i32 272)
define spir_kernel void @reads() {
  call spir_func i32 @read()
  ret void
}

; CHECK-LABEL: @unconcerned(
; CHECK-NEXT: ret void
define spir_kernel void @unconcerned() {
  ret void
}

; CHECK-LABEL: @count.fill()
; CHECK-COUNT-3: @__spirv_BuiltInLocalInvocationId
; CHECK: br i1
; CHECK: store i32 42, ptr addrspace(3) @count
