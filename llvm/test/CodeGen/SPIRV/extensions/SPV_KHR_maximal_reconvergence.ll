; RUN: llc -mtriple=spirv1.6-unknown-vulkan1.3-compute --spirv-ext=+SPV_KHR_maximal_reconvergence %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv1.6-unknown-vulkan1.3-compute --spirv-ext=+SPV_KHR_maximal_reconvergence %s -o - -filetype=obj | spirv-val --target-env vulkan1.3 %}
; RUN: not llc -mtriple=spirv1.6-unknown-vulkan1.3-compute %s -o - 2>&1 | FileCheck %s --check-prefix=OFF

; CHECK: OpExtension "SPV_KHR_maximal_reconvergence"
; CHECK: OpEntryPoint GLCompute %[[#MAIN:]] "main"
; CHECK: OpExecutionMode %[[#MAIN]] MaximallyReconvergesKHR
; OFF: error: {{.*}}--spirv-ext=+SPV_KHR_maximal_reconvergence
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" "enable-maximal-reconvergence"="true" {
  ret void
}
