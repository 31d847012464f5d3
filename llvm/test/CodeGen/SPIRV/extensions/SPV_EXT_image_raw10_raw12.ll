; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_EXT_image_raw10_raw12 -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension
; OFF: OpImageQueryFormat
; RUN: sed 's/4323/4322/' %s | %{llc} | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension

; CHECK: OpExtension "SPV_EXT_image_raw10_raw12"
; CHECK: OpImageQueryFormat
%image = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)
define spir_func i1 @f(%image %i) {
  %type = call i32 @_Z27get_image_channel_data_type14ocl_image2d_ro(%image %i)
  %raw = icmp eq i32 %type, 4323
  ret i1 %raw
}
declare i32 @_Z27get_image_channel_data_type14ocl_image2d_ro(%image)
