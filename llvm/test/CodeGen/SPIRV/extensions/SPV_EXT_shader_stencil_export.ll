; RUN: llc -mtriple=spirv1.6-unknown-vulkan1.3-pixel --spirv-ext=+SPV_EXT_shader_stencil_export %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv1.6-unknown-vulkan1.3-pixel --spirv-ext=+SPV_EXT_shader_stencil_export %s -o - -filetype=obj | spirv-val --target-env vulkan1.3 %}
; RUN: not llc -mtriple=spirv1.6-unknown-vulkan1.3-pixel %s -o - 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: error: {{.*}}SPV_EXT_shader_stencil_export

; CHECK: OpCapability StencilExportEXT
; CHECK: OpExtension "SPV_EXT_shader_stencil_export"
; CHECK: OpExecutionMode %[[#]] StencilRefReplacingEXT
; CHECK: OpDecorate %[[#]] BuiltIn FragStencilRefEXT
@stencil = external hidden addrspace(8) global i32, !spirv.Decorations !{!{i32 11, i32 5014}}

define void @main() "hlsl.shader"="pixel" {
  store i32 1, ptr addrspace(8) @stencil
  ret void
}

!spirv.ExecutionMode = !{!0}
!0 = !{ptr @main, i32 5027}
