; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_fpga_buffer_location -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension
; OFF: is ignored: BufferLocationINTEL needs SPV_INTEL_fpga_buffer_location
; RUN: sed 's/i32 3,/i32 -7,/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: operand 1 of BufferLocationINTEL is -7

; CHECK: OpCapability FPGABufferLocationINTEL
; CHECK: OpExtension "SPV_INTEL_fpga_buffer_location"
; CHECK: OpName %[[#P:]] "p"
; CHECK: OpDecorate %[[#P]] BufferLocationINTEL 3
; CHECK-NOT: BufferLocationINTEL
define internal spir_kernel void @k(ptr addrspace(1) %p, ptr addrspace(1) %anywhere, i32 %n) !kernel_arg_buffer_location !{i32 3, i32 -1, i32 2} {
  ret void
}
