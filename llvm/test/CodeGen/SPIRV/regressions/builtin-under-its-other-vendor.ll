; ALTERA may stand for INTEL in the name of any builtin.
; RUN: llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_subgroups %s -o - | FileCheck %s

; CHECK: %[[#X:]] = OpFunctionParameter
; CHECK: OpSubgroupShuffleINTEL %[[#]] %[[#X]] %[[#X]]
define spir_func i32 @f(i32 %x) {
  %r = call spir_func i32 @__spirv_SubgroupShuffleALTERA(i32 %x, i32 %x)
  ret i32 %r
}

declare spir_func i32 @__spirv_SubgroupShuffleALTERA(i32, i32)
