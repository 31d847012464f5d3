; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_device_side_avc_motion_estimation -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: needs SPV_INTEL_device_side_avc_motion_estimation
; RUN: sed 's/i8 9, //;s/(i8, /(/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: at least 2 operand(s) are needed

; CHECK: OpCapability SubgroupAvcMotionEstimationINTEL
; CHECK-DAG: %[[#PAYLOAD:]] = OpTypeAvcImePayloadINTEL
; CHECK-DAG: %[[#COMMON:]] = OpTypeAvcMcePayloadINTEL
; CHECK-DAG: %[[#NULL:]] = OpConstantNull %[[#PAYLOAD]]
; CHECK: %[[#IMAGE:]] = OpFunctionParameter
; CHECK: %[[#SAMPLER:]] = OpFunctionParameter
; CHECK: %[[#A:]] = OpSubgroupAvcImeConvertToMcePayloadINTEL %[[#COMMON]] %[[#NULL]]
; CHECK: %[[#B:]] = OpSubgroupAvcMceSetInterDirectionPenaltyINTEL %[[#COMMON]] %[[#]] %[[#A]]
; CHECK: %[[#C:]] = OpSubgroupAvcMceConvertToImePayloadINTEL %[[#PAYLOAD]] %[[#B]]
; CHECK: %[[#SOURCE:]] = OpVmeImageINTEL %[[#]] %[[#IMAGE]] %[[#SAMPLER]]
; CHECK: %[[#REFERENCE:]] = OpVmeImageINTEL
; CHECK: OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL %[[#]] %[[#SOURCE]] %[[#REFERENCE]] %[[#C]]
%image = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)
%sampler = type target("spirv.Sampler")
%payload = type target("spirv.AvcImePayloadINTEL")
%result = type target("spirv.AvcImeResultINTEL")
define spir_kernel void @k(%image %i, %sampler %s) {
  %p = call %payload @intel_sub_group_avc_ime_set_inter_direction_penalty(i8 9, %payload zeroinitializer)
  call %result @intel_sub_group_avc_ime_evaluate_with_single_reference(%image %i, %image %i, %sampler %s, %payload %p)
  ret void
}
declare %payload @intel_sub_group_avc_ime_set_inter_direction_penalty(i8, %payload)
declare %result @intel_sub_group_avc_ime_evaluate_with_single_reference(%image, %image, %sampler, %payload)
