; A sum over the wave is a reduction in the subgroup.
; RUN: opt -mtriple=spirv1.6-unknown-vulkan1.3-compute -passes=spirv-resolve-metadata,spirv-prepare-globals,spirv-lower-builtins,spirv-lower-shader-intrinsics -S %s | FileCheck %s

; CHECK: call i32 @llvm.spv.op.GroupNonUniformIAdd{{.*}}(i32 3, i32 0, i32 %n)
define i32 @f(i32 %n) convergent {
  %sum = call i32 @llvm.spv.wave.reduce.sum.i32(i32 %n)
  ret i32 %sum
}
declare i32 @llvm.spv.wave.reduce.sum.i32(i32) convergent
