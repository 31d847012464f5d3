; Where an image's type says read-only, !kernel_arg_access_qual has the last word.
; RUN: llc -O0 -mtriple=spirv64 %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -O0 -mtriple=spirv64 %s -filetype=obj -o - | spirv-val %}

; CHECK: OpCapability ImageReadWrite
; CHECK-DAG: %[[#RO:]] = OpTypeImage %[[#]] 2D 0 0 0 0 Unknown ReadOnly
; CHECK-DAG: %[[#WO:]] = OpTypeImage %[[#]] 2D 0 0 0 0 Unknown WriteOnly
; CHECK-DAG: %[[#RW:]] = OpTypeImage %[[#]] 2D 0 0 0 0 Unknown ReadWrite
; CHECK-DAG: %[[#WO_SLOT:]] = OpTypePointer Function %[[#WO]]

%image = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)

; The access follows the image through a variable and a call. A function that
; is given two kinds of image is copied.
; CHECK: Begin function flows
; CHECK-NEXT: %[[#IN:]] = OpFunctionParameter %[[#RO]]
; CHECK-NEXT: OpFunctionParameter %[[#WO]]
; CHECK-NEXT: %[[#BOTH:]] = OpFunctionParameter %[[#RW]]
; CHECK: OpVariable %[[#WO_SLOT]]
; CHECK: %[[#OUT:]] = OpLoad %[[#WO]]
; CHECK: OpFunctionCall %[[#]] %[[#WIDTH_RO:]] %[[#IN]]
; CHECK: OpFunctionCall %[[#]] %[[#WIDTH_WO:]] %[[#OUT]]
; CHECK: OpImageWrite %[[#OUT]]
; CHECK: OpImageWrite %[[#BOTH]]
define spir_kernel void @flows(%image %in, %image %out, %image %both) !kernel_arg_access_qual !0 {
  %slot = alloca %image
  store %image %out, ptr %slot
  %loaded = load %image, ptr %slot
  %a = call i32 @width(%image %in)
  %b = call i32 @width(%image %loaded)
  call void @_Z12write_imagef11ocl_image2dDv2_iDv4_f(%image %loaded, <2 x i32> zeroinitializer, <4 x float> zeroinitializer)
  call void @_Z12write_imagef11ocl_image2dDv2_iDv4_f(%image %both, <2 x i32> zeroinitializer, <4 x float> zeroinitializer)
  ret void
}

; CHECK: %[[#WIDTH_RO]] = OpFunction
; CHECK-NEXT: OpFunctionParameter %[[#RO]]
define i32 @width(%image %any) {
  %r = call i32 @_Z15get_image_width11ocl_image2d(%image %any)
  ret i32 %r
}

; Old IR has a pointer for the image, and no access in its mangled name.
; CHECK: Begin function old
; CHECK-NEXT: %[[#OLD:]] = OpFunctionParameter %[[#WO]]
; CHECK: OpImageWrite %[[#OLD]]
define spir_kernel void @old(ptr addrspace(1) %out) !kernel_arg_access_qual !1 {
  call void @_Z12write_imagei11ocl_image2dDv2_iDv4_i(ptr addrspace(1) %out, <2 x i32> zeroinitializer, <4 x i32> zeroinitializer)
  ret void
}

; The members of a struct are told apart.
; CHECK: Begin function members
; CHECK: OpLoad %[[#RO]]
; CHECK: %[[#MEMBER:]] = OpLoad %[[#WO]]
; CHECK: OpImageWrite %[[#MEMBER]]
define spir_kernel void @members(%image %in, %image %out) !kernel_arg_access_qual !0 {
  %pair = alloca { %image, %image }
  %second = getelementptr { %image, %image }, ptr %pair, i32 0, i32 1
  store %image %in, ptr %pair
  store %image %out, ptr %second
  %a = load %image, ptr %pair
  %b = load %image, ptr %second
  call void @_Z12write_imagef11ocl_image2dDv2_iDv4_f(%image %b, <2 x i32> zeroinitializer, <4 x float> zeroinitializer)
  ret void
}

; CHECK: %[[#WIDTH_WO]] = OpFunction
; CHECK-NEXT: OpFunctionParameter %[[#WO]]

declare i32 @_Z15get_image_width11ocl_image2d(%image)
declare void @_Z12write_imagef11ocl_image2dDv2_iDv4_f(%image, <2 x i32>, <4 x float>)
declare void @_Z12write_imagei11ocl_image2dDv2_iDv4_i(ptr addrspace(1), <2 x i32>, <4 x i32>)

!0 = !{!"read_only", !"write_only", !"read_write"}
!1 = !{!"write_only"}
