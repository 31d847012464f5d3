;; A broadcast takes a lane that is not a constant only from SPIR-V 1.5 on.
; RUN: llc -verify-machineinstrs -mtriple=spirv64 %s -o - | FileCheck %s -DOP=Shuffle
; RUN: llc -verify-machineinstrs -mtriple=spirv64v1.5 %s -o - | FileCheck %s -DOP=Broadcast
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 %s -o - -filetype=obj | spirv-val %}

; CHECK: %[[#x:]] = OpFunctionParameter
; CHECK: OpGroupNonUniform[[OP]] %[[#]] %[[#]] %[[#x]] %[[#x+1]]
define spir_func i32 @f(i32 %x, i32 %lane) {
  %r = call spir_func i32 @_Z31sub_group_non_uniform_broadcastij(i32 %x, i32 %lane)
  ret i32 %r
}
declare spir_func i32 @_Z31sub_group_non_uniform_broadcastij(i32, i32)
