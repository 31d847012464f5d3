; The specifications take more types than OpenCL C's functions have.
; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_media_block_io,+SPV_INTEL_subgroups -o - %s
; RUN: %{llc} | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} -filetype=obj | spirv-val %}

; CHECK-DAG: %[[#FLOAT:]] = OpTypeFloat 32
; CHECK-DAG: %[[#BOOL:]] = OpTypeBool
; CHECK: OpSubgroupImageMediaBlockReadINTEL %[[#FLOAT]]
; CHECK: OpSubgroupShuffleINTEL %[[#BOOL]]
%Image = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)

define spir_func i1 @f(%Image %image, <2 x i16> %place) {
  %texel = call spir_func float @__spirv_SubgroupImageMediaBlockReadINTEL(%Image %image, <2 x i16> %place, i32 1, i32 1)
  %dark = fcmp olt float %texel, 0.5
  %first = call spir_func i1 @__spirv_SubgroupShuffleINTEL(i1 %dark, i32 0)
  ret i1 %first
}

declare spir_func float @__spirv_SubgroupImageMediaBlockReadINTEL(%Image, <2 x i16>, i32, i32)
declare spir_func i1 @__spirv_SubgroupShuffleINTEL(i1, i32)
