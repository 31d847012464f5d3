; DEFINE: %{llc} = llc -verify-machineinstrs -mtriple=spirv64 -o - %s
; RUN: %{llc} --spirv-ext=+SPV_EXT_optnone | FileCheck %s -DBY=EXT --implicit-check-not=OpExtension
; RUN: %{llc} --spirv-ext=+SPV_INTEL_optnone | FileCheck %s -DBY=INTEL --implicit-check-not=OpExtension
; RUN: %{llc} --spirv-ext=+SPV_EXT_optnone,+SPV_INTEL_optnone | FileCheck %s -DBY=INTEL --implicit-check-not=OpExtension
; RUN: %if spirv-tools %{ %{llc} --spirv-ext=+SPV_EXT_optnone -filetype=obj | spirv-val %}
; RUN: %{llc} 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=OptNone --implicit-check-not=warning
; RUN: not %{llc} --spirv-ext=+SPV_EXT_optnone,-SPV_INTEL_optnone 2>&1 | FileCheck %s --check-prefix=BAD

; CHECK: OpCapability OptNone[[BY]]
; CHECK: OpExtension "SPV_[[BY]]_optnone"
; CHECK: OpFunction %[[#]] DontInline|OptNone[[BY]] %
; CHECK: OpFunction %[[#]] None %
; OFF: OpFunction %[[#]] DontInline %
; BAD: Extension cannot be allowed and disallowed at the same time
define spir_func void @slow() noinline optnone { ret void }
define spir_func void @plain() { ret void }
