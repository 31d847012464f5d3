; RUN: split-file %s %t
; DEFINE: %{llc} = llc -verify-machineinstrs -mtriple=spirv64 -o -
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_NV_shader_atomic_fp16_vector
; RUN: %{on} %t/good.ll | FileCheck %s --implicit-check-not=SPV_EXT
; RUN: %if spirv-tools %{ %{on} %t/good.ll -filetype=obj | spirv-val %}
; RUN: not %{llc} %t/good.ll 2>&1 | FileCheck %s --check-prefix=OFF
; RUN: not %{on} %t/bad.ll 2>&1 | FileCheck %s --check-prefix=BAD

;--- good.ll
; CHECK: OpCapability AtomicFloat16VectorNV
; CHECK: OpExtension "SPV_NV_shader_atomic_fp16_vector"
; CHECK-DAG: %[[#half:]] = OpTypeFloat 16
; CHECK-DAG: %[[#v2:]] = OpTypeVector %[[#half]] 2
; CHECK-DAG: %[[#v4:]] = OpTypeVector %[[#half]] 4
; CHECK-DAG: %[[#scope:]] = OpConstant %[[#]] 3{{$}}
; CHECK-DAG: %[[#order:]] = OpConstant %[[#]] 776{{$}}
; CHECK: %[[#p:]] = OpFunctionParameter
; CHECK: %[[#q:]] = OpFunctionParameter
; CHECK: %[[#x:]] = OpFunctionParameter
; CHECK: %[[#y:]] = OpFunctionParameter
; CHECK: OpAtomicFAddEXT %[[#v2]] %[[#p]] %[[#scope]] %[[#order]] %[[#x]]
; CHECK: %[[#minus:]] = OpFNegate %[[#v4]] %[[#y]]
; CHECK: OpAtomicFAddEXT %[[#v4]] %[[#q]] %[[#scope]] %[[#order]] %[[#minus]]
; CHECK: OpAtomicFMinEXT %[[#v2]] %[[#p]] %[[#scope]] %[[#order]] %[[#x]]
; CHECK: OpAtomicFMaxEXT %[[#v4]] %[[#q]] %[[#scope]] %[[#order]] %[[#y]]
; CHECK: OpAtomicExchange %[[#v2]] %[[#p]] %[[#scope]] %[[#order]] %[[#x]]
; OFF: error: in function 'k': an atomic on '<2 x half>' needs SPV_NV_shader_atomic_fp16_vector; add --spirv-ext=+SPV_NV_shader_atomic_fp16_vector
define spir_kernel void @k(ptr addrspace(1) %p, ptr addrspace(1) %q, <2 x half> %x, <4 x half> %y) {
  atomicrmw fadd ptr addrspace(1) %p, <2 x half> %x syncscope("subgroup") acq_rel
  atomicrmw fsub ptr addrspace(1) %q, <4 x half> %y syncscope("subgroup") acq_rel
  atomicrmw fmin ptr addrspace(1) %p, <2 x half> %x syncscope("subgroup") acq_rel
  call spir_func <4 x half> @__spirv_AtomicFMaxEXT(ptr addrspace(1) %q, i32 3, i32 776, <4 x half> %y)
  call spir_func <2 x half> @__spirv_AtomicExchange(ptr addrspace(1) %p, i32 3, i32 776, <2 x half> %x)
  ret void
}
declare spir_func <4 x half> @__spirv_AtomicFMaxEXT(ptr addrspace(1), i32, i32, <4 x half>)
declare spir_func <2 x half> @__spirv_AtomicExchange(ptr addrspace(1), i32, i32, <2 x half>)

;--- bad.ll
; BAD: error: in function 'k': SPIR-V has no atomics on '<8 x half>'
; BAD: error: in function 'k': SPIR-V has no atomics on '<4 x float>'
define spir_kernel void @k(ptr addrspace(1) %p, <8 x half> %x, <4 x float> %y) {
  atomicrmw fadd ptr addrspace(1) %p, <8 x half> %x seq_cst
  atomicrmw fadd ptr addrspace(1) %p, <4 x float> %y seq_cst
  ret void
}
