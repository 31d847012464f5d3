; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_fpga_memory_accesses -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension
; OFF: warning: {{.*}}BurstCoalesceINTEL needs SPV_INTEL_fpga_memory_accesses
; RUN: sed 's/params:15/params:99/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: invalid annotation '{params:99}{cache-size:127}': 'params' has no such value

; CHECK: OpCapability FPGAMemoryAccessesINTEL
; CHECK: OpDecorate %[[#Q:]] BurstCoalesceINTEL
; CHECK: OpDecorate %[[#Q]] CacheSizeINTEL 127
; CHECK: OpDecorate %[[#Q]] DontStaticallyCoalesceINTEL
; CHECK: OpDecorate %[[#Q]] PrefetchINTEL 0
; CHECK: OpStore %[[#Q]]
@text = private addrspace(1) constant [28 x i8] c"{params:15}{cache-size:127}\00", section "llvm.metadata"
define spir_kernel void @k(ptr addrspace(1) %p) {
  %q = getelementptr i32, ptr addrspace(1) %p, i32 1
  %r = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %q, ptr addrspace(1) @text, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  store i32 1, ptr addrspace(1) %r
  ret void
}
