; Between two passes, the IR prints and reads back, and gives the same module.
; RUN: llc -mtriple=spirv64 %s -o %t.whole
; RUN: FileCheck %s <%t.whole
; DEFINE: %{pass} =
; DEFINE: %{check} = llc -mtriple=spirv64 -stop-after=%{pass} %s -o %t.mir && \
; DEFINE:   llc -mtriple=spirv64 -start-after=%{pass} %t.mir -o - | diff - %t.whole
; REDEFINE: %{pass} = spirv-resolve-metadata
; RUN: %{check}
; REDEFINE: %{pass} = spirv-prepare-globals
; RUN: %{check}
; REDEFINE: %{pass} = spirv-lower-builtins
; RUN: %{check}
; REDEFINE: %{pass} = spirv-legalize-operations
; RUN: %{check}
; REDEFINE: %{pass} = emit-intrinsics
; RUN: %{check}
; REDEFINE: %{pass} = spirv-isel
; RUN: %{check}

; CHECK: OpExecutionMode %[[#]] Initializer
; CHECK: OpTypePointer CrossWorkgroup
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 0, ptr @k, ptr null }]

define spir_kernel void @k(ptr addrspace(1) %slot) {
  %p = load ptr addrspace(1), ptr addrspace(1) %slot
  %v = load <5 x float>, ptr addrspace(1) %p
  %w = fneg <5 x float> %v
  %x = extractelement <5 x float> %w, i32 4
  %root = call float @_Z4sqrtf(float %x)
  store float %root, ptr addrspace(1) %p
  ret void
}

declare float @_Z4sqrtf(float)
