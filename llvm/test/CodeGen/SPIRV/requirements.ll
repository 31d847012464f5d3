; RUN: split-file %s %t
; DEFINE: %{llc} = llc -verify-machineinstrs -o -

;--- wrap.ll
;; An extension is left out once the version has it in core.
; RUN: %{llc} -mtriple=spirv64v1.3 --spirv-ext=all %t/wrap.ll | FileCheck %s --check-prefixes=WRAP,EXTENSION
; RUN: %{llc} -mtriple=spirv64v1.4 --spirv-ext=all %t/wrap.ll | FileCheck %s --check-prefix=WRAP --implicit-check-not=OpExtension
; RUN: %{llc} -mtriple=spirv64v1.6 %t/wrap.ll | FileCheck %s --check-prefix=WRAP
; RUN: %{llc} -mtriple=spirv64v1.3 %t/wrap.ll | not grep Wrap
; EXTENSION: OpExtension "SPV_KHR_no_integer_wrap_decoration"
; WRAP: OpDecorate %[[#]] NoSignedWrap
define spir_func i32 @f(i32 %x) {
  %r = add nsw i32 %x, 1
  ret i32 %r
}

;--- exact.ll
;; Only what is used is declared, and Int64Atomics has its Int64.
; RUN: %{llc} -mtriple=spirv64 --spirv-ext=all %t/exact.ll | FileCheck %s --check-prefix=EXACT --implicit-check-not=OpCapability --implicit-check-not=OpExtension
; EXACT: OpCapability Kernel
; EXACT-NEXT: OpCapability Addresses
; EXACT-NEXT: OpCapability Int64
; EXACT-NEXT: OpCapability Int64Atomics
; EXACT-NEXT: OpCapability Linkage
define spir_kernel void @k(ptr addrspace(1) %p) {
  atomicrmw add ptr addrspace(1) %p, i64 1 monotonic
  ret void
}

;--- choice.ll
;; Either of two capabilities allows a pointer to half.
; RUN: %{llc} -mtriple=spirv64 %t/choice.ll | FileCheck %s --check-prefix=BUFFER --implicit-check-not=Float16
; RUN: %{llc} -mtriple=spirv64 --avoid-spirv-capabilities=Float16Buffer %t/choice.ll | FileCheck %s --check-prefix=AVOID --implicit-check-not=Float16Buffer
; BUFFER: OpCapability Float16Buffer
; AVOID: OpCapability Float16{{$}}
define spir_func ptr addrspace(1) @f(ptr addrspace(1) %p) {
  %next = getelementptr half, ptr addrspace(1) %p, i32 1
  ret ptr addrspace(1) %next
}

;--- missing.ll
;; One run reports all that is missing, with one flag for the whole.
; DEFINE: %{flag} = --spirv-ext=+SPV_INTEL_variable_length_array,+SPV_KHR_shader_clock
; RUN: not %{llc} -mtriple=spirv64v1.2 %t/missing.ll 2>&1 | FileCheck %s --check-prefix=MISSING -DFLAG=%{flag}
; RUN: %if spirv-tools %{ %{llc} -mtriple=spirv64v1.3 %{flag} -filetype=obj %t/missing.ll | spirv-val %}
; MISSING: error: in function 'time': OpReadClockKHR needs SPV_KHR_shader_clock; add [[FLAG]]{{$}}
; MISSING: error: in function 'stack': OpVariableLengthArrayINTEL needs SPV_INTEL_variable_length_array; add [[FLAG]]{{$}}
; MISSING: error: in function 'elect': OpGroupNonUniformElect needs SPIR-V 1.3 or later; use the target spirv64v1.3
define spir_func void @time() {
  call spir_func i64 @__spirv_ReadClockKHR(i32 1)
  ret void
}
declare spir_func i64 @__spirv_ReadClockKHR(i32)
define spir_func void @stack(i32 %n) {
  alloca i32, i32 %n
  ret void
}
define spir_func i1 @elect() {
  %r = call spir_func i1 @__spirv_GroupNonUniformElect(i32 3)
  ret i1 %r
}
declare spir_func i1 @__spirv_GroupNonUniformElect(i32)

;--- last-version.ll
;; OpAtomicCompareExchangeWeak is gone after 1.3.
; RUN: %{llc} -mtriple=spirv64v1.3 %t/last-version.ll | grep "OpAtomicCompareExchangeWeak "
; RUN: %{llc} -mtriple=spirv64v1.4 %t/last-version.ll | grep "OpAtomicCompareExchange "
define spir_func i32 @f(ptr addrspace(1) %p) {
  %r = call spir_func i32 @__spirv_AtomicCompareExchangeWeak(ptr addrspace(1) %p, i32 1, i32 0, i32 0, i32 5, i32 6)
  ret i32 %r
}
declare spir_func i32 @__spirv_AtomicCompareExchangeWeak(ptr addrspace(1), i32, i32, i32, i32, i32)
