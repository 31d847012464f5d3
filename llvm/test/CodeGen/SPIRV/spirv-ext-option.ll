; DEFINE: %{llc} = llc -mtriple=spirv64 %s -o -
; DEFINE: %{bits} = FileCheck %s --implicit-check-not=OpExtension --check-prefix=BITS
; DEFINE: %{none} = FileCheck %s --implicit-check-not=OpExtension --check-prefix=NONE
; DEFINE: %{both} = FileCheck %s --check-prefix=BOTH

; RUN: %{llc} | %{none}
; RUN: %{llc} --spirv-ext=all | %{both}
; RUN: %{llc} --spirv-ext=+all | %{both}
; RUN: %{llc} --spirv-ext=KHR | %{bits}
; RUN: %{llc} --spirv-ext=all,-SPV_INTEL_optnone | %{bits}
; RUN: %{llc} --spirv-ext=-SPV_INTEL_optnone,all | %{bits}
; RUN: %{llc} "--spirv-ext=+SPV_INTEL_optnone, KHR" | %{both}
; RUN: %{llc} --spirv-ext=+SPV_INTEL_optnone --spirv-ext=+SPV_KHR_bit_instructions | %{both}
; RUN: llc -mtriple=spirv64-amd-amdhsa %s -o - | %{both}
; RUN: llc -mtriple=spirv64-amd-amdhsa --spirv-ext=-SPV_INTEL_optnone %s -o - | %{bits}
; RUN: llc -mtriple=spirv64-amd-amdhsa --spirv-ext=-all %s -o - | %{none}
; NONE: OpMemoryModel
; BITS: OpExtension "SPV_KHR_bit_instructions"
; BOTH-DAG: OpExtension "SPV_KHR_bit_instructions"
; BOTH-DAG: OpExtension "SPV_INTEL_optnone"

; RUN: llc -mtriple=spirv-unknown-vulkan --spirv-ext=all %s -o - 2>&1 | %{none} --implicit-check-not=warning
; RUN: llc -mtriple=spirv-unknown-vulkan --spirv-ext=+SPV_INTEL_optnone %s -o - 2>&1 | FileCheck %s --check-prefix=VULKAN
; VULKAN: warning: SPV_INTEL_optnone is ignored: Vulkan modules cannot use it

; RUN: not %{llc} --spirv-ext=+SPV_INTEL_optnone,-SPV_INTEL_optnone 2>&1 | FileCheck %s --check-prefix=CLASH
; RUN: not %{llc} --spirv-ext=-SPV_ALTERA_usm_storage_classes --spirv-ext=+SPV_INTEL_usm_storage_classes 2>&1 | FileCheck %s --check-prefix=CLASH
; CLASH: Extension cannot be allowed and disallowed at the same time: SPV_INTEL_

; RUN: not %{llc} --spirv-ext=+SPV_INTEL_maximum_register 2>&1 | FileCheck %s --check-prefix=TYPO
; TYPO: Unknown SPIR-V extension: +SPV_INTEL_maximum_register; did you mean SPV_INTEL_maximum_registers?

; RUN: not %{llc} --spirv-ext=SPV_INTEL_optnone 2>&1 | FileCheck %s --check-prefix=BARE
; BARE: Invalid extension list format: SPV_INTEL_optnone; expected +NAME

; RUN: llc --spirv-ext=help | FileCheck %s --check-prefix=HELP
; HELP: SPV_INTEL_maximum_registers Limit the registers that a kernel may use{{$}}
; HELP: SPV_INTEL_sigmoid {{.*}} (unregistered)
; HELP-NOT: ray_tracing
; HELP: Only names, which are accepted and change no module:
; HELP: SPV_KHR_ray_tracing{{$}}

define spir_func i32 @f(i32 %x) noinline optnone {
  %r = call i32 @llvm.bitreverse.i32(i32 %x)
  ret i32 %r
}
