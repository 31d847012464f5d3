; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_bindless_images -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: OpConvertHandleToImageINTEL needs SPV_INTEL_bindless_images
; RUN: sed 's/i64/double/g' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: invalid call of '__spirv_ConvertHandleToImageINTEL'

; CHECK: OpCapability BindlessImagesINTEL
; CHECK: OpExtension "SPV_INTEL_bindless_images"
; CHECK: %[[#HANDLE:]] = OpFunctionParameter
; CHECK: %[[#IMAGE:]] = OpConvertHandleToImageINTEL %[[#]] %[[#HANDLE]]
; CHECK: OpConvertHandleToSamplerINTEL %[[#]] %[[#HANDLE]]
; CHECK: OpConvertHandleToSampledImageINTEL %[[#]] %[[#HANDLE]]
; CHECK: OpImageRead %[[#]] %[[#IMAGE]]
%Image = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)
%Sampled = type target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0)

define spir_func <4 x float> @f(i64 %handle) {
  %image = call spir_func %Image @__spirv_ConvertHandleToImageINTEL(i64 %handle)
  %sampler = call spir_func target("spirv.Sampler") @__spirv_ConvertHandleToSamplerINTEL(i64 %handle)
  %sampled = call spir_func %Sampled @__spirv_ConvertHandleToSampledImageINTEL(i64 %handle)
  %texel = call spir_func <4 x float> @__spirv_ImageRead(%Image %image, <2 x i32> zeroinitializer)
  ret <4 x float> %texel
}

declare spir_func %Image @__spirv_ConvertHandleToImageINTEL(i64)
declare spir_func target("spirv.Sampler") @__spirv_ConvertHandleToSamplerINTEL(i64)
declare spir_func %Sampled @__spirv_ConvertHandleToSampledImageINTEL(i64)
declare spir_func <4 x float> @__spirv_ImageRead(%Image, <2 x i32>)
