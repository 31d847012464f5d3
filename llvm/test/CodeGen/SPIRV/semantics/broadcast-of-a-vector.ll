;; Before SPIR-V 1.5 a lane that is no constant needs a shuffle, of scalars.
; RUN: llc -mtriple=spirv64 %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 %s -o - -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64v1.5 %s -o - | FileCheck %s --check-prefix=NEW

; CHECK: %[[#INT:]] = OpTypeInt 32 0
; CHECK: %[[#X:]] = OpGroupNonUniformShuffle %[[#INT]]
; CHECK: %[[#Y:]] = OpGroupNonUniformShuffle %[[#INT]]
; CHECK: OpCompositeConstruct %[[#]] %[[#X]] %[[#Y]]
; NEW: OpGroupNonUniformBroadcast
declare spir_func <2 x i32> @_Z31sub_group_non_uniform_broadcastDv2_ij(<2 x i32>, i32)

define spir_func <2 x i32> @f(<2 x i32> %v, i32 %lane) {
  %r = call spir_func <2 x i32> @_Z31sub_group_non_uniform_broadcastDv2_ij(<2 x i32> %v, i32 %lane)
  ret <2 x i32> %r
}
