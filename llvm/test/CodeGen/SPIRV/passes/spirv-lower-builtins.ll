; A builtin becomes plain IR and calls of instructions.
; RUN: opt -mtriple=spirv64 -passes=spirv-lower-builtins -S %s | FileCheck %s

; CHECK-LABEL: @f(
; CHECK-NEXT: %[[#IDS:]] = load <3 x i64>, ptr addrspace(7) @__spirv_BuiltInGlobalInvocationId
; CHECK-NEXT: %id = extractelement <3 x i64> %[[#IDS]], i32 1
; CHECK-NEXT: %root = call float @llvm.spv.op.ocl_sqrt(float %x)
; CHECK-NEXT: %old = call i32 @llvm.spv.op.AtomicIAdd(ptr addrspace(1) elementtype(i32) %p, i32 1, i32 0, i32 5)
define void @f(float %x, ptr addrspace(1) %p) {
  %id = call i64 @_Z13get_global_idj(i32 1)
  %root = call float @_Z4sqrtf(float %x)
  %old = call i32 @_Z10atomic_addPU3AS1Vii(ptr addrspace(1) %p, i32 5)
  ret void
}

declare i64 @_Z13get_global_idj(i32)
declare float @_Z4sqrtf(float)
declare i32 @_Z10atomic_addPU3AS1Vii(ptr addrspace(1), i32)
