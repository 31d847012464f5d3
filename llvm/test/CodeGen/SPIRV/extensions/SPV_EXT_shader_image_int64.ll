; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_EXT_shader_image_int64 -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: an image of 'i64' needs SPV_EXT_shader_image_int64
; RUN: sed 's/40, 2/42, 2/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: has the wrong parameters

; CHECK: OpCapability Int64ImageEXT
; CHECK: %[[#LONG:]] = OpTypeInt 64 0
; CHECK: OpTypeImage %[[#LONG]] 2D 0 0 0 0 R64ui ReadWrite
define spir_func void @f(target("spirv.Image", i64, 1, 0, 0, 0, 0, 40, 2) %i) {
  ret void
}
