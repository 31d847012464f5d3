; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_cache_controls -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension
; OFF: warning: {{.*}}CacheControlLoadINTEL needs SPV_INTEL_cache_controls
; RUN: sed 's/i32 2, i32 1}/i32 2, i32 0}/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: invalid !spirv.DecorationCacheControlINTEL

; CHECK: OpDecorate %[[#ARGUMENT:]] CacheControlLoadINTEL 0 2
; CHECK: OpFunctionCall %[[#]] %[[#]] %[[#]] %[[#ARGUMENT]]
define spir_kernel void @k(ptr addrspace(1) %p) {
  call spir_func void @read(i32 7, ptr addrspace(1) %p), !spirv.DecorationCacheControlINTEL !{!{i32 6442, i32 0, i32 2, i32 1}}
  ret void
}
declare spir_func void @read(i32, ptr addrspace(1))
