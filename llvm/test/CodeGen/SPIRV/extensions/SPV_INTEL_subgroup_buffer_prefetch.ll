; RUN: llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_subgroup_buffer_prefetch %s -o - | FileCheck %s
; RUN: llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=INTEL --implicit-check-not=warning
; RUN: sed 's/i32 16/i32 %n/' %s | not llc -mtriple=spirv64 2>&1 | FileCheck %s --check-prefix=WRONG

; CHECK: OpCapability SubgroupBufferPrefetchINTEL
; CHECK: OpExtension "SPV_INTEL_subgroup_buffer_prefetch"
; CHECK-DAG: %[[#ONE:]] = OpConstant %[[#]] 1{{$}}
; CHECK-DAG: %[[#SIXTEEN:]] = OpConstant %[[#]] 16{{$}}
; CHECK-DAG: %[[#MOST:]] = OpConstant %[[#]] 64{{$}}
; CHECK: %[[#P:]] = OpFunctionParameter
; CHECK: OpSubgroupBlockPrefetchINTEL %[[#P]] %[[#ONE]]{{$}}
; CHECK: OpSubgroupBlockPrefetchINTEL %[[#P]] %[[#MOST]]{{$}}
; CHECK: OpSubgroupBlockPrefetchINTEL %[[#P]] %[[#SIXTEEN]] Nontemporal{{$}}

; OFF: warning: in function 'k': a hint is ignored: OpSubgroupBlockPrefetchINTEL needs SPV_INTEL_subgroup_buffer_prefetch; add --spirv-ext=+SPV_INTEL_subgroup_buffer_prefetch
; WRONG: error: {{.*}} operand 2 is 'i32', but must be a constant

define spir_kernel void @k(ptr addrspace(1) %p, i32 %n) {
  call spir_func void @_Z33intel_sub_group_block_prefetch_ucPU3AS1Kh(ptr addrspace(1) %p)
  call spir_func void @_Z34intel_sub_group_block_prefetch_ul8PU3AS1Km(ptr addrspace(1) %p)
  call spir_func void @__spirv_SubgroupBlockPrefetchINTEL(ptr addrspace(1) %p, i32 16, i32 4)
  ret void
}

declare spir_func void @_Z33intel_sub_group_block_prefetch_ucPU3AS1Kh(ptr addrspace(1))
declare spir_func void @_Z34intel_sub_group_block_prefetch_ul8PU3AS1Km(ptr addrspace(1))
declare spir_func void @__spirv_SubgroupBlockPrefetchINTEL(ptr addrspace(1), i32, i32)
