;; The strings that C prints go to constant memory.
; RUN: llc -mtriple=spirv64 %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 %s -o - -filetype=obj | spirv-val %}

; CHECK-NOT: GenericPointer
; CHECK-COUNT-2: OpVariable %[[#]] UniformConstant
; CHECK-NOT: OpVariable
; CHECK: OpExtInst %[[#]] %[[#]] printf
@format = private constant [3 x i8] c"%s\00"
@text = private addrspace(1) constant [3 x i8] c"hi\00"

declare spir_func i32 @printf(ptr, ...)

define spir_kernel void @k() {
  %n = call spir_func i32 (ptr, ...) @printf(ptr @format, ptr addrspacecast (ptr addrspace(1) @text to ptr))
  ret void
}
