; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_runtime_aligned -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension
; OFF: OpEntryPoint

; CHECK: OpCapability RuntimeAlignedAttributeINTEL
; CHECK: OpName %[[#A:]] "a"
; CHECK: OpDecorate %[[#A]] FuncParamAttr RuntimeAlignedINTEL
; CHECK-NOT: RuntimeAlignedINTEL
; Only a pointer can be aligned.
define internal spir_kernel void @k(ptr addrspace(1) %a, ptr addrspace(1) %b, i32 %c) !kernel_arg_runtime_aligned !{i1 true, i1 false, i1 true} {
  ret void
}
