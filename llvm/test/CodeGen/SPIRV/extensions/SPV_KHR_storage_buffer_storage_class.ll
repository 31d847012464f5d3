; A kernel for Vulkan 1.0 has it unasked, and SPIR-V 1.3 has it in core.
; RUN: llc -mtriple=spirv32-unknown-vulkan1.0 %s -o - | FileCheck %s --check-prefixes=NAMED,CHECK
; RUN: llc -mtriple=spirv32-unknown-vulkan1.1 %s -o - | FileCheck %s --implicit-check-not=storage_buffer_storage_class
; RUN: %if spirv-tools %{ llc -mtriple=spirv32-unknown-vulkan1.0 --spirv-ext=+SPV_KHR_storage_buffer_storage_class %s -o - -filetype=obj | spirv-val --target-env vulkan1.0 %}
; RUN: not llc -mtriple=spirv32-unknown-vulkan1.0 --spirv-ext=-SPV_KHR_storage_buffer_storage_class %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=OFF

; NAMED: OpExtension "SPV_KHR_storage_buffer_storage_class"
; CHECK: OpVariable %[[#]] StorageBuffer
; OFF: error: {{.*}}add --spirv-ext=+SPV_KHR_storage_buffer_storage_class

define spir_kernel void @k(ptr addrspace(1) %out) {
  store i32 1, ptr addrspace(1) %out
  ret void
}
