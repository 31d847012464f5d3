; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_fpga_argument_interfaces -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension
; OFF: is ignored: ConduitKernelArgumentINTEL needs SPV_INTEL_fpga_argument_interfaces
; RUN: sed 's/i32 6183/i32 6176/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: conflicts with

; CHECK: OpCapability FPGAArgumentInterfacesINTEL
; CHECK: OpExtension "SPV_INTEL_fpga_argument_interfaces"
; CHECK: OpDecorate %[[#P:]] ConduitKernelArgumentINTEL
; CHECK-NEXT: OpDecorate %[[#P]] MMHostInterfaceAddressWidthINTEL 32
; CHECK-NEXT: OpDecorate %[[#P]] MMHostInterfaceDataWidthINTEL 64
; CHECK-NEXT: OpDecorate %[[#P]] MMHostInterfaceLatencyINTEL 1
; CHECK-NEXT: OpDecorate %[[#P]] MMHostInterfaceReadWriteModeINTEL ReadWrite
; CHECK-NEXT: OpDecorate %[[#P]] MMHostInterfaceMaxBurstINTEL 8
; CHECK-NEXT: OpDecorate %[[#P]] MMHostInterfaceWaitRequestINTEL 1
; CHECK-NEXT: OpDecorate %[[#P]] StableKernelArgumentINTEL
; CHECK: OpDecorate %[[#]] RegisterMapKernelArgumentINTEL
define spir_kernel void @k(ptr addrspace(1) %p, i32 %n) !spirv.ParameterDecorations !{!0, !{!{i32 6176}}} {
  ret void
}

!0 = !{!{i32 6175}, !{i32 6177, i32 32}, !{i32 6178, i32 64}, !{i32 6179, i32 1}, !{i32 6180, i32 2}, !{i32 6181, i32 8}, !{i32 6182, i32 1}, !{i32 6183}}
