;; SYCL declares the variables in global memory. They go to Input, and are read whole.
; RUN: llc -mtriple=spirv64 %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 %s -o - -filetype=obj | spirv-val %}
; EXECUTE: 0 0 3
; EXECUTE: 1 0 2

; CHECK-DAG: OpDecorate %[[#SIZE:]] BuiltIn GlobalSize
; CHECK-DAG: OpDecorate %[[#ID:]] BuiltIn GlobalInvocationId
; CHECK-DAG: %[[#THREE:]] = OpTypeVector %[[#]] 3
; CHECK-DAG: %[[#SIZE]] = OpVariable %[[#]] Input
; CHECK-DAG: %[[#ID]] = OpVariable %[[#]] Input
@__spirv_BuiltInGlobalSize = external addrspace(1) constant <3 x i64>, align 32
@__spirv_BuiltInGlobalInvocationId = external addrspace(1) constant <3 x i64>, align 32

; CHECK: %[[#WHOLE:]] = OpLoad %[[#THREE]] %[[#SIZE]]
; CHECK-NEXT: OpCompositeExtract %[[#]] %[[#WHOLE]] 1
define internal spir_func i64 @lane() {
  %y = load i64, ptr addrspace(4) addrspacecast (ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @__spirv_BuiltInGlobalSize, i64 8) to ptr addrspace(4))
  ret i64 %y
}

define spir_func i64 @test(i64 %which, i64 %dimension) {
  %y = call spir_func i64 @lane()
  %is.size = icmp eq i64 %which, 0
  %variable = select i1 %is.size, ptr addrspace(1) @__spirv_BuiltInGlobalSize, ptr addrspace(1) @__spirv_BuiltInGlobalInvocationId
  %address = getelementptr i64, ptr addrspace(1) %variable, i64 %dimension
  %chosen = load i64, ptr addrspace(1) %address
  %twice = shl i64 %y, 1
  %r = add i64 %twice, %chosen
  ret i64 %r
}
