; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_KHR_untyped_pointers -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64 --spirv-ext=all,KHR %s -o - | FileCheck %s --check-prefix=OFF --implicit-check-not=Untyped
; OFF: OpBitcast
; EXECUTE-WITH: SPV_KHR_untyped_pointers
; EXECUTE: 0x500000003 0 14

; CHECK: OpCapability UntypedPointersKHR
; CHECK-DAG: %[[#INT:]] = OpTypeInt 32 0
; CHECK-DAG: %[[#LONG:]] = OpTypeInt 64 0
; CHECK-DAG: %[[#PRIVATE:]] = OpTypeUntypedPointerKHR Function
; CHECK-DAG: %[[#CONSTANT:]] = OpTypeUntypedPointerKHR UniformConstant
; CHECK-DAG: OpUntypedVariableKHR %[[#CONSTANT]] UniformConstant %[[#]] %[[#]]
@table = internal addrspace(2) constant [2 x i32] [i32 7, i32 9]

; CHECK: %[[#SLOT:]] = OpUntypedVariableKHR %[[#PRIVATE]] Function %[[#LONG]]
; CHECK-NEXT: OpStore %[[#SLOT]]
; CHECK-NEXT: %[[#HIGH:]] = OpUntypedInBoundsPtrAccessChainKHR %[[#PRIVATE]] %[[#INT]] %[[#SLOT]]
; CHECK-NEXT: OpLoad %[[#INT]] %[[#HIGH]]
define spir_func i64 @test(i64 %a, i64 %b) {
  %slot = alloca i64
  store i64 %a, ptr %slot
  %high = getelementptr inbounds i32, ptr %slot, i32 1
  %x = load i32, ptr %high
  %y = load i32, ptr addrspace(2) getelementptr (i32, ptr addrspace(2) @table, i32 1)
  %sum = add i32 %x, %y
  %r = zext i32 %sum to i64
  ret i64 %r
}

; CHECK: OpFunctionParameter %[[#]]
define spir_func void @copied(ptr byval([2 x i32]) %p) {
  ret void
}
