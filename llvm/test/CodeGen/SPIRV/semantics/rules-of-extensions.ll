;; What the specifications demand, and spirv-val does not check.
; RUN: split-file %s %t
; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=all -o -
; RUN: %{llc} %t/good.ll 2>&1 | FileCheck %s --implicit-check-not=ImageMipmap --implicit-check-not=CacheControlLoad
; RUN: %if spirv-tools %{ %{llc} %t/good.ll -filetype=obj | spirv-val %}
; RUN: not %{llc} %t/calls.ll 2>&1 | FileCheck %s --check-prefix=CALLS
; RUN: not %{llc} %t/images.ll 2>&1 | FileCheck %s --check-prefix=IMAGES
; RUN: not %{llc} %t/size.ll 2>&1 | FileCheck %s --check-prefix=SIZE
; RUN: not llc -mtriple=spirv64v1.2 --spirv-ext=all %t/old.ll -o - 2>&1 | FileCheck %s --check-prefix=OLD
; RUN: llc -mtriple=spirv64-amd-amdhsa --spirv-ext=all %t/amd.ll -o - | FileCheck %s --check-prefix=AMD --implicit-check-not=float_controls2

;--- good.ll
; CHECK: warning: in function 'hints': !spirv.Decorations is ignored: CacheControlLoadINTEL does not apply to address space 3
; CHECK: MathOpDSPModeINTEL 1 2
; CHECK: OpDecorate %[[#bytes:]] CacheControlLoadINTEL 0 2
; CHECK: OpDecorate %[[#floats:]] CacheControlLoadINTEL 0 2
; CHECK: %[[#floats]] = OpBitcast %[[#]] %[[#bytes]]
; CHECK: OpLoad %[[#]] %[[#floats]]
define spir_func void @hints(ptr addrspace(1) %base, ptr addrspace(3) %tile, i64 %i) !prefer_dsp !{i32 1} !propagate_dsp_preference !{i32 2} {
  %p = getelementptr i8, ptr addrspace(1) %base, i64 %i, !spirv.Decorations !{!{i32 6442, i32 0, i32 2}}
  %v = load float, ptr addrspace(1) %p
  %q = getelementptr float, ptr addrspace(3) %tile, i64 %i, !spirv.Decorations !{!{i32 6442, i32 0, i32 2}}
  store float %v, ptr addrspace(3) %q
  ret void
}

; CHECK: %[[#global:]] = OpPtrCastToCrossWorkgroupINTEL
; CHECK: OpPtrCastToGeneric %[[#]] %[[#global]]
; CHECK: %[[#back:]] = OpGenericCastToPtr
; CHECK: OpCrossWorkgroupCastToPtrINTEL %[[#]] %[[#back]]
define spir_func ptr addrspace(6) @shared(ptr addrspace(5) %p) {
  %generic = addrspacecast ptr addrspace(5) %p to ptr addrspace(4)
  %host = addrspacecast ptr addrspace(4) %generic to ptr addrspace(6)
  ret ptr addrspace(6) %host
}

; CHECK: OpImageSampleExplicitLod {{.*}} Lod|ZeroExtend %[[#]]
; CHECK: OpImageWrite {{.*}} ZeroExtend
%in = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)
%out = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1)
define spir_kernel void @images(%in %in, %out %out, target("spirv.Sampler") %s, float %level) {
  %t = call spir_func <4 x i32> @_Z12read_imageui14ocl_image2d_ro11ocl_samplerDv2_ff(%in %in, target("spirv.Sampler") %s, <2 x float> zeroinitializer, float %level)
  call spir_func void @_Z13write_imageui14ocl_image2d_woDv2_iDv4_j(%out %out, <2 x i32> zeroinitializer, <4 x i32> %t)
  ret void
}
declare spir_func <4 x i32> @_Z12read_imageui14ocl_image2d_ro11ocl_samplerDv2_ff(%in, target("spirv.Sampler"), <2 x float>, float)
declare spir_func void @_Z13write_imageui14ocl_image2d_woDv2_iDv4_j(%out, <2 x i32>, <4 x i32>)

; CHECK: %[[#index:]] = OpCompositeExtract
; CHECK: OpPtrAccessChain %[[#]] %[[#]] %[[#index]]
define spir_func <1 x ptr addrspace(1)> @one_lane(<1 x ptr addrspace(1)> %p, <1 x i64> %i) {
  %q = getelementptr i32, <1 x ptr addrspace(1)> %p, <1 x i64> %i
  ret <1 x ptr addrspace(1)> %q
}

;--- calls.ll
; CALLS: error: {{.*}} the layout needs a stride
; CALLS: error: {{.*}} the uses must be A (0), B (1) and accumulator (2)
; CALLS: error: {{.*}} only a matrix of integers can have signed components
; CALLS-DAG: error: {{.*}} operand 1, the size of an element, must be 1, 2, 4 or 8
; CALLS-DAG: error: {{.*}} operand 2, the width, must make a row a multiple of 4 bytes
%a = type target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 0)
%b = type target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 1)
%c = type target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2)
define spir_func void @f(ptr addrspace(1) %p, %a %a, %b %b, %c %c) {
  call spir_func %c @__spirv_CooperativeMatrixLoadKHR(ptr addrspace(1) %p, i32 0)
  call spir_func %c @__spirv_CooperativeMatrixMulAddKHR_1(%c %c, %c %c, %c %c)
  call spir_func %c @__spirv_CooperativeMatrixMulAddKHR_2(%a %a, %b %b, %c %c, i32 2)
  call spir_func void @__spirv_Subgroup2DBlockPrefetchINTEL(i32 3, i32 4, i32 1, i32 1, ptr addrspace(1) %p, i32 64, i32 8, i32 64, <2 x i32> zeroinitializer)
  call spir_func void @__spirv_Subgroup2DBlockPrefetchINTEL(i32 2, i32 5, i32 1, i32 1, ptr addrspace(1) %p, i32 64, i32 8, i32 64, <2 x i32> zeroinitializer)
  ret void
}
declare spir_func %c @__spirv_CooperativeMatrixLoadKHR(ptr addrspace(1), i32)
declare spir_func %c @__spirv_CooperativeMatrixMulAddKHR_1(%c, %c, %c)
declare spir_func %c @__spirv_CooperativeMatrixMulAddKHR_2(%a, %b, %c, i32)
declare spir_func void @__spirv_Subgroup2DBlockPrefetchINTEL(i32, i32, i32, i32, ptr addrspace(1), i32, i32, i32, <2 x i32>)

;--- images.ll
; IMAGES: error: in function 'k': OpImageRead cannot read from a write-only image
; IMAGES: error: in function 'k': OpImageWrite cannot write to a read-only image
%in = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)
%out = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1)
define spir_kernel void @k(%in %in, %out %out, <2 x i32> %at) {
  %t = call spir_func <4 x float> @__spirv_ImageRead(%out %out, <2 x i32> %at)
  call spir_func void @__spirv_ImageWrite(%in %in, <2 x i32> %at, <4 x float> %t)
  ret void
}
declare spir_func <4 x float> @__spirv_ImageRead(%out, <2 x i32>)
declare spir_func void @__spirv_ImageWrite(%in, <2 x i32>, <4 x float>)

;--- size.ll
; SIZE: error: in function 'k': the required work-group size (LocalSize 8 8 1) conflicts with the most dimensions (MaxWorkDimINTEL 1)
define spir_kernel void @k() !max_global_work_dim !{i32 1} !reqd_work_group_size !{i32 8, i32 8, i32 1} {
  ret void
}

;--- old.ll
; OLD: error: in function 'f': {{.*}} needs SPIR-V 1.3 or later
define spir_func void @f(target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) %m) {
  ret void
}

;--- amd.ll
; AMD: OpFAdd
define spir_func float @f(float %a) {
  %sum = fadd fast float %a, %a
  ret float %sum
}
