; RUN: split-file %s %t
; DEFINE: %{llc} = llc -verify-machineinstrs -mtriple=spirv64 -o -
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_INTEL_2d_block_io
; RUN: %{on} %t/good.ll | FileCheck %s
; RUN: %if spirv-tools %{ %{on} %t/good.ll -filetype=obj | spirv-val %}
; RUN: not %{llc} %t/good.ll 2>&1 | FileCheck %s --check-prefix=OFF
; RUN: not %{on} %t/bad.ll 2>&1 | FileCheck %s --check-prefix=BAD

;--- good.ll
; CHECK-DAG: OpCapability Subgroup2DBlockIOINTEL
; CHECK-DAG: OpCapability Subgroup2DBlockTransformINTEL
; CHECK-DAG: OpCapability Subgroup2DBlockTransposeINTEL
; CHECK: OpExtension "SPV_INTEL_2d_block_io"
; CHECK-DAG: %[[#size:]] = OpConstant %[[#]] 2{{$}}
; CHECK-DAG: %[[#width:]] = OpConstant %[[#]] 16{{$}}
; CHECK-DAG: %[[#height:]] = OpConstant %[[#]] 8{{$}}
; CHECK-DAG: %[[#count:]] = OpConstant %[[#]] 1{{$}}
; CHECK: %[[#p:]] = OpFunctionParameter
; CHECK: %[[#own:]] = OpFunctionParameter
; CHECK: %[[#w:]] = OpFunctionParameter
; CHECK: %[[#h:]] = OpFunctionParameter
; CHECK: %[[#at:]] = OpFunctionParameter
; CHECK: OpSubgroup2DBlockPrefetchINTEL %[[#size]] %[[#width]] %[[#height]] %[[#count]] %[[#p]] %[[#w]] %[[#h]] %[[#w]] %[[#at]]{{$}}
; CHECK: OpSubgroup2DBlockLoadINTEL %[[#size]] %[[#width]] %[[#height]] %[[#count]] %[[#p]] %[[#w]] %[[#h]] %[[#w]] %[[#at]] %[[#own]]
; CHECK: OpSubgroup2DBlockLoadTransposeINTEL %[[#size]] %[[#width]] %[[#height]] %[[#count]] %[[#p]] %[[#w]] %[[#h]] %[[#w]] %[[#at]] %[[#own]]
; CHECK: OpSubgroup2DBlockLoadTransformINTEL %[[#size]] %[[#width]] %[[#height]] %[[#count]] %[[#p]] %[[#w]] %[[#h]] %[[#w]] %[[#at]] %[[#own]]
; CHECK: OpSubgroup2DBlockStoreINTEL %[[#size]] %[[#width]] %[[#height]] %[[#count]] %[[#own]] %[[#p]] %[[#w]] %[[#h]] %[[#w]] %[[#at]]
; OFF: error: in function 'f': OpSubgroup2DBlockPrefetchINTEL needs SPV_INTEL_2d_block_io; add --spirv-ext=+SPV_INTEL_2d_block_io
define spir_func void @f(ptr addrspace(1) %p, ptr %own, i32 %w, i32 %h, <2 x i32> %at) {
  call spir_func void @__spirv_Subgroup2DBlockPrefetchINTEL(i32 2, i32 16, i32 8, i32 1, ptr addrspace(1) %p, i32 %w, i32 %h, i32 %w, <2 x i32> %at)
  call spir_func void @__spirv_Subgroup2DBlockLoadINTEL(i32 2, i32 16, i32 8, i32 1, ptr addrspace(1) %p, i32 %w, i32 %h, i32 %w, <2 x i32> %at, ptr %own)
  call spir_func void @__spirv_Subgroup2DBlockLoadTransposeINTEL(i32 2, i32 16, i32 8, i32 1, ptr addrspace(1) %p, i32 %w, i32 %h, i32 %w, <2 x i32> %at, ptr %own)
  call spir_func void @__spirv_Subgroup2DBlockLoadTransformINTEL(i32 2, i32 16, i32 8, i32 1, ptr addrspace(1) %p, i32 %w, i32 %h, i32 %w, <2 x i32> %at, ptr %own)
  call spir_func void @__spirv_Subgroup2DBlockStoreINTEL(i32 2, i32 16, i32 8, i32 1, ptr %own, ptr addrspace(1) %p, i32 %w, i32 %h, i32 %w, <2 x i32> %at)
  ret void
}
declare spir_func void @__spirv_Subgroup2DBlockPrefetchINTEL(i32, i32, i32, i32, ptr addrspace(1), i32, i32, i32, <2 x i32>)
declare spir_func void @__spirv_Subgroup2DBlockLoadINTEL(i32, i32, i32, i32, ptr addrspace(1), i32, i32, i32, <2 x i32>, ptr)
declare spir_func void @__spirv_Subgroup2DBlockLoadTransposeINTEL(i32, i32, i32, i32, ptr addrspace(1), i32, i32, i32, <2 x i32>, ptr)
declare spir_func void @__spirv_Subgroup2DBlockLoadTransformINTEL(i32, i32, i32, i32, ptr addrspace(1), i32, i32, i32, <2 x i32>, ptr)
declare spir_func void @__spirv_Subgroup2DBlockStoreINTEL(i32, i32, i32, i32, ptr, ptr addrspace(1), i32, i32, i32, <2 x i32>)

;--- bad.ll
; BAD: error: {{.*}} for OpSubgroup2DBlockPrefetchINTEL, operand 2 is 'i32', but must be a constant
; BAD: error: {{.*}} for OpSubgroup2DBlockStoreINTEL, at least 10 operand(s) are needed, not 1
define spir_func void @f(ptr addrspace(1) %p, i32 %w, <2 x i32> %at) {
  call spir_func void @__spirv_Subgroup2DBlockPrefetchINTEL(i32 2, i32 %w, i32 8, i32 1, ptr addrspace(1) %p, i32 %w, i32 %w, i32 %w, <2 x i32> %at)
  call spir_func void @__spirv_Subgroup2DBlockStoreINTEL(i32 2)
  ret void
}
declare spir_func void @__spirv_Subgroup2DBlockPrefetchINTEL(i32, i32, i32, i32, ptr addrspace(1), i32, i32, i32, <2 x i32>)
declare spir_func void @__spirv_Subgroup2DBlockStoreINTEL(i32)
