; RUN: llc -verify-machineinstrs -O2 -mtriple=spirv64 %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -O2 -mtriple=spirv64 %s -o - -filetype=obj | spirv-val %}

; CHECK-DAG: %[[#three:]] = OpConstant %[[#]] 3{{$}}
; CHECK-DAG: %[[#back:]] = OpConstant %[[#]] 18446744073709551614
; CHECK-DAG: %[[#five:]] = OpConstant %[[#]] 5{{$}}
; CHECK: %[[#p:]] = OpFunctionParameter %[[#pointer:]]
; CHECK-NOT: OpBitcast
; CHECK: OpInBoundsPtrAccessChain %[[#pointer]] %[[#p]] %[[#three]]
; CHECK-NOT: OpBitcast
; CHECK: OpPtrAccessChain %[[#pointer]] %[[#p]] %[[#back]]
; CHECK: %[[#bytes:]] = OpBitcast %[[#]] %[[#p]]
; CHECK: OpPtrAccessChain %[[#]] %[[#bytes]] %[[#five]]
define spir_kernel void @k(ptr addrspace(1) %p) {
  %from = getelementptr inbounds i8, ptr addrspace(1) %p, i64 12
  %x = load float, ptr addrspace(1) %from
  %to = getelementptr i8, ptr addrspace(1) %p, i64 -8
  store float %x, ptr addrspace(1) %to
  %between = getelementptr i8, ptr addrspace(1) %p, i64 5
  store float %x, ptr addrspace(1) %between, align 1
  ret void
}
