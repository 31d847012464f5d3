;; A kernel gets ContractionOff if a product and a sum that it reaches may meet,
;; and one of them lacks the flag.
; RUN: llc -mtriple=spirv64 %s -o - | FileCheck %s --check-prefixes=CHECK,ON --implicit-check-not=ContractionOff
; RUN: llc -mtriple=spirv64 --spirv-fp-contract=on %s -o - | FileCheck %s --check-prefixes=CHECK,ON --implicit-check-not=ContractionOff
; RUN: llc -mtriple=spirv64 --spirv-fp-contract=off %s -o - | FileCheck %s --check-prefix=OFF --implicit-check-not='|Fast'
; RUN: llc -mtriple=spirv64 --spirv-fp-contract=fast %s -o - | FileCheck %s --implicit-check-not=ContractionOff
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 %s -o - -filetype=obj | spirv-val %}

; CHECK: OpEntryPoint Kernel %[[#FREE:]] "free"
; CHECK: OpEntryPoint Kernel %[[#SUMS:]] "only_sums"
; CHECK: OpEntryPoint Kernel %[[#CALLEE:]] "exact_in_callee"
; CHECK: OpEntryPoint Kernel %[[#MEMORY:]] "through_memory"
; CHECK: OpEntryPoint Kernel %[[#IMPORT:]] "calls_import"
; ON: OpExecutionMode %[[#CALLEE]] ContractionOff
; ON: OpExecutionMode %[[#MEMORY]] ContractionOff
; ON: OpExecutionMode %[[#IMPORT]] ContractionOff
; OFF-COUNT-5: ContractionOff

define spir_kernel void @free(float %x) {
  %p = fmul fast float %x, %x
  %s = fadd contract float %p, %x
  %r = call float @llvm.fmuladd.f32(float %s, float %x, float %x)
  ret void
}

define spir_kernel void @only_sums(float %x) {
  %s = fadd float %x, %x
  %d = fsub float %s, 1.0
  ret void
}

define internal spir_func float @square(float %x) {
  %p = fmul float %x, %x
  ret float %p
}

define internal spir_func float @forward(float %x) {
  %p = call spir_func float @square(float %x)
  ret float %p
}

define spir_kernel void @exact_in_callee(float %x) {
  %p = call spir_func float @forward(float %x)
  %s = fadd contract float %p, %x
  ret void
}

define spir_kernel void @through_memory(ptr addrspace(1) %slot, float %x) {
  %p = fmul contract float %x, %x
  store float %p, ptr addrspace(1) %slot
  %again = load float, ptr addrspace(1) %slot
  %d = fsub float %again, %x
  ret void
}

declare spir_func void @elsewhere()

define spir_kernel void @calls_import() {
  call spir_func void @elsewhere()
  ret void
}
