; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_AMD_weak_linkage -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension
; OFF: LinkageAttributes "fallback" Export

; CHECK: OpCapability WeakLinkageAMD
; CHECK: OpExtension "SPV_AMD_weak_linkage"
; CHECK-DAG: LinkageAttributes "fallback" WeakAMD
; CHECK-DAG: LinkageAttributes "setting" WeakAMD
; CHECK-DAG: LinkageAttributes "strong" Export
@setting = weak addrspace(1) global i32 1

define weak spir_func void @fallback() {
  ret void
}

define spir_func void @strong() {
  ret void
}
