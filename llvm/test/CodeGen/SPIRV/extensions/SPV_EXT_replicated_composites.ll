; DEFINE: %{llc} = llc -mtriple=spirv64 -o - %s
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_EXT_replicated_composites
; RUN: %{on} | FileCheck %s --implicit-check-not=OpVectorShuffle --implicit-check-not=OpCompositeInsert
; RUN: %if spirv-tools %{ %{on} -filetype=obj | spirv-val %}
; RUN: %{llc} --spirv-ext=all | FileCheck %s --check-prefix=OFF --implicit-check-not=Replicate

; CHECK: OpCapability ReplicatedCompositesEXT
; CHECK: OpExtension "SPV_EXT_replicated_composites"
; CHECK: %[[#SEVEN:]] = OpConstant %[[#]] 7
; CHECK: OpConstantCompositeReplicateEXT %[[#]] %[[#SEVEN]]{{$}}
; CHECK: OpConstantComposite %[[#]] %[[#SEVEN]] %[[#SEVEN]] %[[#]]{{$}}
; OFF: %[[#SEVEN:]] = OpConstant %[[#]] 7
; OFF: OpConstantComposite %[[#]] %[[#SEVEN]] %[[#SEVEN]] %[[#SEVEN]]{{$}}
@same = addrspace(1) constant [3 x i32] [i32 7, i32 7, i32 7]
@other = addrspace(1) constant [3 x i32] [i32 7, i32 7, i32 8]

; CHECK: %[[#X:]] = OpFunctionParameter
; CHECK: %[[#ALL:]] = OpCompositeConstructReplicateEXT %[[#]] %[[#X]]{{$}}
; CHECK: OpReturnValue %[[#ALL]]
define spir_func <4 x float> @f(float %x) {
  %one = insertelement <4 x float> poison, float %x, i32 0
  %all = shufflevector <4 x float> %one, <4 x float> poison, <4 x i32> zeroinitializer
  ret <4 x float> %all
}
