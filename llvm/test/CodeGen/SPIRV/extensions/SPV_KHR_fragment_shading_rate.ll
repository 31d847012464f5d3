; RUN: llc -mtriple=spirv1.6-unknown-vulkan1.3-pixel --spirv-ext=+SPV_KHR_fragment_shading_rate %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv1.6-unknown-vulkan1.3-pixel --spirv-ext=+SPV_KHR_fragment_shading_rate %s -o - -filetype=obj | spirv-val --target-env vulkan1.3 %}
; RUN: not llc -mtriple=spirv1.6-unknown-vulkan1.3-pixel %s -o - 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: error: {{.*}}SPV_KHR_fragment_shading_rate

; CHECK: OpCapability FragmentShadingRateKHR
; CHECK: OpExtension "SPV_KHR_fragment_shading_rate"
; CHECK-DAG: OpDecorate %[[#Rate:]] BuiltIn ShadingRateKHR
; CHECK-DAG: OpDecorate %[[#Rate]] Flat
@rate = external hidden addrspace(7) global i32, !spirv.Decorations !{!{i32 11, i32 4444}}
@color = external hidden addrspace(8) global i32, !spirv.Decorations !{!{i32 30, i32 0}}

define void @main() "hlsl.shader"="pixel" {
  %rate = load i32, ptr addrspace(7) @rate
  store i32 %rate, ptr addrspace(8) @color
  ret void
}
