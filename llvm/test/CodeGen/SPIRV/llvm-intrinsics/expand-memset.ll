; A memset is a copy from a constant or a loop, and stays volatile either way.
; RUN: llc -O0 %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -O0 %s -filetype=obj -o - | spirv-val %}
; EXECUTE: 171 3 2387189277494324139
; EXECUTE: 1 0 2387189277483073536

target triple = "spirv64"

; CHECK: %[[#BYTE:]] = OpConstant %[[#]] 33{{$}}
; CHECK: %[[#BYTES:]] = OpConstantComposite %[[#]] %[[#BYTE]] %[[#BYTE]]{{$}}
; CHECK: %[[#PATTERN:]] = OpVariable %[[#]] UniformConstant %[[#BYTES]]

; CHECK: %[[#VALUE:]] = OpUConvert
; CHECK: OpCopyMemorySized %[[#]] %[[#PATTERN]] %[[#]] Volatile|Aligned 2
; CHECK: OpPhi
; CHECK: OpStore %[[#]] %[[#VALUE]] Volatile|Aligned 1
define spir_func i64 @test(i64 %a, i64 %b) {
  %slot = alloca i64
  store i64 0, ptr %slot
  %byte = trunc i64 %a to i8
  %end = getelementptr i8, ptr %slot, i64 6
  call void @llvm.memset.p0.i64(ptr align 2 %end, i8 33, i64 2, i1 true)
  call void @llvm.memset.p0.i64(ptr %slot, i8 %byte, i64 %b, i1 true)
  %r = load i64, ptr %slot
  ret i64 %r
}
