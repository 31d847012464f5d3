; On Vulkan a rotation is a shuffle, unless the extension is allowed. It stays in its cluster.
; RUN: opt -mtriple=spirv32-unknown-vulkan1.1 -passes=spirv-lower-builtins,spirv-lower-rotations -S %s | FileCheck %s
; RUN: llc -mtriple=spirv32-unknown-vulkan --spirv-ext=+SPV_KHR_subgroup_rotate %s -o - | FileCheck %s --check-prefix=ON

; CHECK: %[[OWN:.*]] = load i32, {{.*}}SubgroupLocalInvocationId
; CHECK: %[[MOVED:.*]] = add i32 %[[OWN]], %by
; CHECK: %[[CHANGED:.*]] = xor i32 %[[OWN]], %[[MOVED]]
; CHECK: %[[WITHIN:.*]] = and i32 %[[CHANGED]], 3
; CHECK: %[[SOURCE:.*]] = xor i32 %[[OWN]], %[[WITHIN]]
; CHECK: call i32 @llvm.spv.op.GroupNonUniformShuffle{{.*}}(i32 3, i32 %x, i32 %[[SOURCE]])
; ON: OpGroupNonUniformRotateKHR
define spir_kernel void @k(ptr addrspace(1) %out, i32 %x, i32 %by) {
  %r = call spir_func i32 @_Z26sub_group_clustered_rotateiij(i32 %x, i32 %by, i32 4)
  store i32 %r, ptr addrspace(1) %out
  ret void
}

declare spir_func i32 @_Z26sub_group_clustered_rotateiij(i32, i32, i32)
