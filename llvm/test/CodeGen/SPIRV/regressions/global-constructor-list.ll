;; A module with a constructor list compiles to valid SPIR-V that keeps the
;; constructor.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK: OpEntryPoint Kernel %[[#kernel:]] "set_limit"
; CHECK: OpExecutionMode %[[#kernel]] Initializer

target triple = "spirv64-unknown-unknown"

@limit = addrspace(1) global i32 0, align 4
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @set_limit, ptr null }]

define spir_kernel void @set_limit() {
  store i32 77, ptr addrspace(1) @limit, align 4
  ret void
}
