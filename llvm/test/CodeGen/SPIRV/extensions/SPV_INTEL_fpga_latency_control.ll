; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_fpga_latency_control -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension
; OFF: warning: {{.*}}LatencyControlLabelINTEL needs SPV_INTEL_fpga_latency_control
; RUN: sed 's/-1,2,5/-1,9,5/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: operand 2 of LatencyControlConstraintINTEL is 9

; CHECK: OpCapability FPGALatencyControlINTEL
; CHECK: OpDecorate %[[#Q:]] LatencyControlLabelINTEL 3
; CHECK: OpDecorate %[[#Q]] LatencyControlConstraintINTEL 4294967295 2 5
; CHECK: OpStore %[[#Q]]
@text = private addrspace(1) constant [26 x i8] c"{6172:\223\22}{6173:\22-1,2,5\22}\00", section "llvm.metadata"
define spir_kernel void @k(ptr addrspace(1) %p) {
  %q = getelementptr i32, ptr addrspace(1) %p, i32 1
  %r = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %q, ptr addrspace(1) @text, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  store i32 1, ptr addrspace(1) %r
  ret void
}
