; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_media_block_io -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: OpSubgroupImageMediaBlockReadINTEL needs SPV_INTEL_media_block_io
; RUN: sed 's/<2 x i32>/<3 x i32>/g; s/intel_sub_group_media_block_read_us2/__spirv_SubgroupImageMediaBlockReadINTEL/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: operand 1 is '<3 x i32>', but must be of Image type

; CHECK: %[[#FROM:]] = OpFunctionParameter
; CHECK: %[[#TO:]] = OpFunctionParameter
; CHECK: %[[#AT:]] = OpFunctionParameter
; CHECK: %[[#TEXELS:]] = OpSubgroupImageMediaBlockReadINTEL %[[#]] %[[#FROM]] %[[#AT]] %[[#WIDTH:]] %[[#HEIGHT:]]
; CHECK: OpSubgroupImageMediaBlockWriteINTEL %[[#TO]] %[[#AT]] %[[#WIDTH]] %[[#HEIGHT]] %[[#TEXELS]]
%readable = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)
%writable = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1)
define spir_kernel void @k(%readable %from, %writable %to, <2 x i32> %at) {
  %texels = call <2 x i16> @intel_sub_group_media_block_read_us2(<2 x i32> %at, i32 16, i32 2, %readable %from)
  call void @intel_sub_group_media_block_write_us2(<2 x i32> %at, i32 16, i32 2, <2 x i16> %texels, %writable %to)
  ret void
}
declare <2 x i16> @intel_sub_group_media_block_read_us2(<2 x i32>, i32, i32, %readable)
declare void @intel_sub_group_media_block_write_us2(<2 x i32>, i32, i32, <2 x i16>, %writable)
