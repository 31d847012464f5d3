;; The kernel compiles, without a crash or a hang, although its vector constant
;; starts with 0.0, the level of detail that read_imagef() also needs.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -verify-machineinstrs %s -o - -filetype=obj | spirv-val %}

; CHECK: %[[#zero:]] = OpConstant %[[#]] 0{{$}}
; CHECK: OpImageSampleExplicitLod %[[#]] %[[#]] %[[#]] Lod %[[#zero]]

target triple = "spirv64-unknown-unknown"

declare spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), target("spirv.Sampler"), <2 x i32>)

define spir_kernel void @drop_red(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %sampler, <2 x i32> %at, ptr addrspace(1) %out) {
  %pixel = call spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %sampler, <2 x i32> %at)
  %r = fmul <4 x float> %pixel, <float 0.0, float 1.0, float 1.0, float 1.0>
  store <4 x float> %r, ptr addrspace(1) %out
  ret void
}
