; RUN: llc -mtriple=spirv1.6-unknown-vulkan1.3-pixel --spirv-ext=+SPV_KHR_fragment_shader_barycentric %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv1.6-unknown-vulkan1.3-pixel --spirv-ext=+SPV_KHR_fragment_shader_barycentric %s -o - -filetype=obj | spirv-val --target-env vulkan1.3 %}
; RUN: not llc -mtriple=spirv1.6-unknown-vulkan1.3-pixel %s -o - 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: error: {{.*}}SPV_KHR_fragment_shader_barycentric

; CHECK: OpCapability FragmentBarycentricKHR
; CHECK: OpExtension "SPV_KHR_fragment_shader_barycentric"
; CHECK-DAG: OpDecorate %[[#]] BuiltIn BaryCoordKHR
; CHECK-DAG: OpDecorate %[[#]] BuiltIn BaryCoordNoPerspKHR
@deep = external hidden addrspace(7) global <3 x float>, !spirv.Decorations !{!{i32 11, i32 5286}}
@flat = external hidden addrspace(7) global <3 x float>, !spirv.Decorations !{!{i32 11, i32 5287}}
@color = external hidden addrspace(8) global <3 x float>, !spirv.Decorations !{!{i32 30, i32 0}}

define void @main() "hlsl.shader"="pixel" {
  %deep = load <3 x float>, ptr addrspace(7) @deep
  %flat = load <3 x float>, ptr addrspace(7) @flat
  %sum = fadd fast <3 x float> %deep, %flat
  store <3 x float> %sum, ptr addrspace(8) @color
  ret void
}
