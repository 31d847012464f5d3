; DEFINE: %{on} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_tensor_float32_conversion %s -o -
; RUN: %{on} | FileCheck %s
; RUN: %if spirv-tools %{ %{on} -filetype=obj | spirv-val %}
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF

; OFF: error: in function 'f': OpRoundFToTF32INTEL needs SPV_INTEL_tensor_float32_conversion

; CHECK: OpCapability TensorFloat32RoundingINTEL
; CHECK: OpExtension "SPV_INTEL_tensor_float32_conversion"
; CHECK: %[[#X:]] = OpFunctionParameter %[[#VECTOR:]]
; CHECK: %[[#R:]] = OpRoundFToTF32INTEL %[[#VECTOR]] %[[#X]]
; CHECK: OpReturnValue %[[#R]]
define spir_func <4 x float> @f(<4 x float> %x) {
  %r = call spir_func <4 x float> @_Z25__spirv_RoundFToTF32INTELDv4_f(<4 x float> %x)
  ret <4 x float> %r
}

declare spir_func <4 x float> @_Z25__spirv_RoundFToTF32INTELDv4_f(<4 x float>)
