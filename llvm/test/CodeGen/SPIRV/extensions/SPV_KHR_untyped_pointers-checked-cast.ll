;; The result of a checked cast has to point to what its operand does.
; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_KHR_untyped_pointers %s -o -
; RUN: %{llc} | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} -filetype=obj | spirv-val %}

; CHECK: %[[#BYTE:]] = OpTypeInt 8 0
; CHECK: %[[#GLOBAL:]] = OpTypePointer CrossWorkgroup %[[#BYTE]]
; CHECK: OpGenericCastToPtrExplicit %[[#GLOBAL]]
define spir_func ptr addrspace(1) @f(ptr addrspace(4) %any) {
  %global = call spir_func ptr addrspace(1) @__to_global(ptr addrspace(4) %any)
  store i32 1, ptr addrspace(1) %global
  ret ptr addrspace(1) %global
}
declare spir_func ptr addrspace(1) @__to_global(ptr addrspace(4))
