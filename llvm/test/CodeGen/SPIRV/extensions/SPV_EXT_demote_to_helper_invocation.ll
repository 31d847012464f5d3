; RUN: llc -mtriple=spirv1.5-unknown-vulkan1.2-pixel --spirv-ext=+SPV_EXT_demote_to_helper_invocation %s -o - | FileCheck %s --check-prefixes=DEMOTE,EXTENSION
; RUN: %if spirv-tools %{ llc -mtriple=spirv1.5-unknown-vulkan1.2-pixel --spirv-ext=+SPV_EXT_demote_to_helper_invocation %s -o - -filetype=obj | spirv-val --target-env vulkan1.2 %}
; RUN: llc -mtriple=spirv1.6-unknown-vulkan1.3-pixel %s -o - | FileCheck %s --check-prefix=DEMOTE --implicit-check-not=OpExtension
; RUN: llc -mtriple=spirv1.5-unknown-vulkan1.2-pixel %s -o - | FileCheck %s --check-prefix=OFF --implicit-check-not=Demote
; RUN: %if spirv-tools %{ llc -mtriple=spirv1.5-unknown-vulkan1.2-pixel %s -o - -filetype=obj | spirv-val --target-env vulkan1.2 %}

; DEMOTE: OpCapability DemoteToHelperInvocation
; EXTENSION: OpExtension "SPV_EXT_demote_to_helper_invocation"
; DEMOTE: OpDemoteToHelperInvocation
; DEMOTE-NEXT: OpReturn
; OFF: OpKill
; OFF-NEXT: OpFunctionEnd
define void @main() "hlsl.shader"="pixel" {
  call void @llvm.spv.discard()
  ret void
}
declare void @llvm.spv.discard()
