; An entry point lists the variables that it reaches, and no others.
; RUN: llc -mtriple=spirv64 -start-before=spirv-module-analysis %s -o - | FileCheck %s

; CHECK: OpCapability Int16
; CHECK: OpEntryPoint Kernel %[[#K:]] "k" %[[#USED:]]{{$}}
; CHECK: OpExecutionMode %[[#K]] ContractionOff
; CHECK: OpName %[[#USED]] "used"
; CHECK: OpName %[[#]] "unused"
@used = addrspace(1) global i32 0
@unused = addrspace(1) global i16 0

define void @helper() {
  store i32 1, ptr addrspace(1) @used
  ret void
}

define spir_kernel void @k(float %x) {
  %p = fmul float %x, %x
  %s = fadd float %p, %x
  call void @helper()
  ret void
}
