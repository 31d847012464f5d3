; A kernel for Vulkan 1.1 has it unasked, and SPIR-V 1.5 has it in core.
; RUN: llc -mtriple=spirv32-unknown-vulkan1.1 %s -o - | FileCheck %s --check-prefixes=BYTES,NAMED
; RUN: llc -mtriple=spirv32-unknown-vulkan1.2 %s -o - | FileCheck %s --check-prefix=BYTES --implicit-check-not=SPV_KHR_8bit_storage
; RUN: %if spirv-tools %{ llc -mtriple=spirv32-unknown-vulkan1.1 --spirv-ext=+SPV_KHR_8bit_storage %s -o - -filetype=obj | spirv-val --target-env vulkan1.1 %}

; RUN: llc -mtriple=spirv32-unknown-vulkan1.1 --spirv-ext=-SPV_KHR_8bit_storage %s -o - | FileCheck %s --check-prefix=OFF --implicit-check-not=8BitAccess --implicit-check-not=8bit_storage

; BYTES: OpCapability StorageBuffer8BitAccess
; NAMED: OpExtension "SPV_KHR_8bit_storage"
; BYTES: OpDecorate %[[#]] ArrayStride 1
; BYTES: OpStore

; The other bytes of the word may be another work-item's.
; OFF: OpAtomicAnd
; OFF: OpAtomicOr

define spir_kernel void @k(ptr addrspace(1) %bytes, i8 %value) {
  store i8 %value, ptr addrspace(1) %bytes
  ret void
}
