; Without the extension, an array whose length the host specializes is a plain variable.
; RUN: llc -mtriple=spirv64 %s -o - | FileCheck %s --implicit-check-not=INTEL
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 -filetype=obj %s -o - | spirv-val %}
; RUN: not llc -mtriple=spirv64-unknown-vulkan %s -o - 2>&1 | FileCheck %s --check-prefix=VULKAN
; VULKAN: error: in function 'k': Vulkan has no private array of variable length

; CHECK-DAG: %[[#INT:]] = OpTypeInt 32 0
; CHECK-DAG: %[[#COUNT:]] = OpSpecConstant %[[#INT]] 8
; CHECK-DAG: %[[#ARRAY:]] = OpTypeArray %[[#INT]] %[[#COUNT]]
; CHECK-DAG: %[[#TO_ARRAY:]] = OpTypePointer Function %[[#ARRAY]]
;; 128 is OpIAdd.
; CHECK-DAG: %[[#MORE:]] = OpSpecConstantOp %[[#INT]] 128 %[[#COUNT]]
; CHECK-DAG: %[[#LONGER:]] = OpTypeArray %[[#INT]] %[[#MORE]]
; CHECK-DAG: %[[#TO_LONGER:]] = OpTypePointer Function %[[#LONGER]]
; CHECK: OpLabel
; CHECK-NEXT: OpVariable %[[#TO_ARRAY]] Function
; CHECK-NEXT: OpVariable %[[#TO_LONGER]] Function
define spir_kernel void @k(ptr addrspace(1) %out, i32 %i) {
  %count = call spir_func i32 @_Z20__spirv_SpecConstantii(i32 5, i32 8)
  %wide = zext i32 %count to i64
  %stack = call ptr @llvm.stacksave()
  %first = alloca i32, i64 %wide
  %more = add i32 %count, 1
  %second = alloca i32, i32 %more
  %slot = getelementptr i32, ptr %first, i32 %i
  store i32 7, ptr %slot
  call void @llvm.memcpy(ptr %second, ptr %first, i64 8, i1 false)
  %r = load i32, ptr %second
  store i32 %r, ptr addrspace(1) %out
  call void @llvm.stackrestore(ptr %stack)
  ret void
}

declare spir_func i32 @_Z20__spirv_SpecConstantii(i32, i32)
