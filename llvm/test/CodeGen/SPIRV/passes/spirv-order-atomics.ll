; RUN: opt -mtriple=spirv64-unknown-vulkan -passes=spirv-resolve-metadata,spirv-prepare-globals,spirv-lower-builtins,spirv-order-atomics -S %s | FileCheck %s

; Sequential consistency is a fence and an update. The scope is the device (1)
; or the group (2), and 2384 is that order for buffers, groups and images.
; CHECK-LABEL: @sequential(
; CHECK-NEXT: @llvm.spv.op.MemoryBarrier{{.*}}(i32 1, i32 2384)
; CHECK-NEXT: @llvm.spv.op.AtomicExchange{{.*}}%p, i32 1, i32 2384, i32 7)
; CHECK-NEXT: @llvm.spv.op.MemoryBarrier{{.*}}(i32 2, i32 2384)
; CHECK-NEXT: %seen = {{.*}}@llvm.spv.op.AtomicOr{{.*}}%q, i32 2, i32 2384, i32 0)
define i32 @sequential(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  store atomic i32 7, ptr addrspace(1) %p seq_cst, align 4
  %seen = load atomic i32, ptr addrspace(1) %q syncscope("workgroup") seq_cst, align 4
  ret i32 %seen
}

; CHECK-LABEL: @weaker(
; CHECK-NEXT: %seen = load atomic i32, ptr addrspace(1) %p acquire
; CHECK-NEXT: ret
define i32 @weaker(ptr addrspace(1) %p) {
  %seen = load atomic i32, ptr addrspace(1) %p acquire, align 4
  ret i32 %seen
}

; CHECK-LABEL: @floats(
; CHECK-NEXT: %[[#BITS:]] = call i32 @llvm.spv.op.AtomicLoad{{.*}}%p, i32 1, i32 2370)
; CHECK-NEXT: %seen = bitcast i32 %[[#BITS]] to float
define float @floats(ptr addrspace(1) %p) {
  %seen = load atomic float, ptr addrspace(1) %p acquire, align 4
  ret float %seen
}

define spir_kernel void @k(ptr addrspace(1) %p) {
  call i32 @sequential(ptr addrspace(1) %p, ptr addrspace(1) %p)
  ret void
}
