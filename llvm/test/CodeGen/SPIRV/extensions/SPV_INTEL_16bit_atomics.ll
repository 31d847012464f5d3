; RUN: split-file %s %t
; DEFINE: %{llc} = llc -verify-machineinstrs -mtriple=spirv64 -o -
; DEFINE: %{on} = %{llc} --spirv-ext=all
; RUN: %{on} %t/short.ll | FileCheck %s --check-prefix=SHORT
; RUN: %{llc} %t/short.ll | FileCheck %s --check-prefix=OFF --implicit-check-not=INTEL
; RUN: %if spirv-tools %{ %{llc} %t/short.ll -filetype=obj | spirv-val %}
; RUN: %{on} %t/bfloat.ll | FileCheck %s --implicit-check-not=AtomicFloat16
; RUN: %{on} %t/bfloat.ll -filetype=obj | od -An -tu4 -v -w65536 | FileCheck %s --check-prefix=WORDS
; RUN: not %{on},-SPV_INTEL_16bit_atomics %t/bfloat.ll 2>&1 | FileCheck %s --check-prefix=NEEDS
; RUN: not %{on} %t/bad.ll 2>&1 | FileCheck %s --check-prefix=BAD

;--- short.ll
; SHORT: OpCapability AtomicInt16CompareExchangeINTEL
; SHORT: OpCapability Int16AtomicsINTEL
; SHORT: OpExtension "SPV_INTEL_16bit_atomics"
; SHORT-DAG: %[[#short:]] = OpTypeInt 16 0
; SHORT-DAG: %[[#int:]] = OpTypeInt 32 0
; SHORT-DAG: %[[#system:]] = OpConstant %[[#int]] 0{{$}}
; SHORT-DAG: %[[#two:]] = OpConstant %[[#int]] 2{{$}}
; SHORT-DAG: %[[#release:]] = OpConstant %[[#int]] 4{{$}}
; SHORT-DAG: %[[#acquireAll:]] = OpConstant %[[#int]] 770{{$}}
; SHORT-DAG: %[[#releaseAll:]] = OpConstant %[[#int]] 772{{$}}
; SHORT-DAG: %[[#total:]] = OpConstant %[[#int]] 784{{$}}
; SHORT: %[[#p:]] = OpFunctionParameter
; SHORT: %[[#x:]] = OpAtomicLoad %[[#short]] %[[#p]] %[[#system]] %[[#acquireAll]]
; SHORT: OpAtomicStore %[[#p]] %[[#two]] %[[#releaseAll]] %[[#x]]
; SHORT: OpAtomicExchange %[[#short]] %[[#p]] %[[#system]] %[[#total]] %[[#x]]
; SHORT: OpAtomicISub %[[#short]] %[[#p]] %[[#system]] %[[#total]] %[[#x]]
; SHORT: OpAtomicUMin %[[#short]] %[[#p]] %[[#system]] %[[#total]] %[[#x]]
; SHORT: OpAtomicSMax %[[#short]] %[[#p]] %[[#two]] %[[#release]] %[[#x]]
; OFF: %[[#int:]] = OpTypeInt 32 0
; OFF-COUNT-5: OpAtomicCompareExchange %[[#int]]
define spir_kernel void @k(ptr addrspace(1) %p) {
  %x = load atomic i16, ptr addrspace(1) %p acquire, align 2
  store atomic i16 %x, ptr addrspace(1) %p syncscope("workgroup") release, align 2
  atomicrmw xchg ptr addrspace(1) %p, i16 %x seq_cst
  atomicrmw sub ptr addrspace(1) %p, i16 %x seq_cst
  atomicrmw umin ptr addrspace(1) %p, i16 %x seq_cst
  call spir_func i16 @__spirv_AtomicSMax(ptr addrspace(1) %p, i32 2, i32 4, i16 %x)
  ret void
}
declare spir_func i16 @__spirv_AtomicSMax(ptr addrspace(1), i32, i32, i16)

;--- bfloat.ll
;; Three capabilities, then OpAtomicFAddEXT, OpAtomicFMinEXT and OpAtomicFMaxEXT.
; WORDS: 131089 6262 {{.*}}131089 6255 {{.*}}131089 6256 {{.*}}262166 [[TYPE:[0-9]+]] 16 0 {{.*}}464787 [[TYPE]] {{.*}}464366 [[TYPE]] {{.*}}464367 [[TYPE]]
; CHECK-DAG: OpExtension "SPV_INTEL_16bit_atomics"
; CHECK-DAG: OpExtension "SPV_EXT_shader_atomic_float_add"
; CHECK-DAG: OpExtension "SPV_EXT_shader_atomic_float_min_max"
; CHECK: %[[#bfloat:]] = OpTypeFloat 16 BFloat16KHR
; CHECK: %[[#p:]] = OpFunctionParameter
; CHECK: %[[#x:]] = OpAtomicLoad %[[#bfloat]] %[[#p]] %[[#scope:]] %[[#order:]]
; CHECK: OpAtomicStore %[[#p]] %[[#scope]] %[[#order]] %[[#x]]
; CHECK: OpAtomicExchange %[[#bfloat]] %[[#p]] %[[#scope]] %[[#order]] %[[#x]]
; CHECK: %[[#minus:]] = OpFNegate %[[#bfloat]] %[[#x]]
; CHECK: OpAtomicFAddEXT %[[#bfloat]] %[[#p]] %[[#scope]] %[[#order]] %[[#minus]]
; CHECK: OpAtomicFMinEXT %[[#bfloat]] %[[#p]] %[[#scope]] %[[#order]] %[[#x]]
; CHECK: OpAtomicFMaxEXT %[[#bfloat]] %[[#p]] %[[#scope]] %[[#order]] %[[#x]]
; NEEDS: error: in function 'k': an atomic on 'bfloat' needs SPV_INTEL_16bit_atomics; add --spirv-ext=+SPV_INTEL_16bit_atomics
define spir_kernel void @k(ptr addrspace(1) %p) {
  %x = load atomic bfloat, ptr addrspace(1) %p seq_cst, align 2
  store atomic bfloat %x, ptr addrspace(1) %p seq_cst, align 2
  atomicrmw xchg ptr addrspace(1) %p, bfloat %x seq_cst
  atomicrmw fsub ptr addrspace(1) %p, bfloat %x seq_cst
  atomicrmw fmin ptr addrspace(1) %p, bfloat %x seq_cst
  call spir_func bfloat @__spirv_AtomicFMaxEXT(ptr addrspace(1) %p, i32 0, i32 784, bfloat %x)
  ret void
}
declare spir_func bfloat @__spirv_AtomicFMaxEXT(ptr addrspace(1), i32, i32, bfloat)

;--- bad.ll
; BAD: error: in function 'k': SPIR-V has no atomics on '<8 x bfloat>'
define spir_kernel void @k(ptr addrspace(1) %p, <8 x bfloat> %x) {
  atomicrmw fadd ptr addrspace(1) %p, <8 x bfloat> %x seq_cst
  ret void
}
