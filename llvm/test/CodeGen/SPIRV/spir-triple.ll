;; As older front ends write it: a SPIR triple, and typed pointers for images.
; RUN: llc -verify-machineinstrs %s -o - | FileCheck %s -DBITS=64
; RUN: llc -verify-machineinstrs -mtriple=spir-unknown-unknown %s -o - | FileCheck %s -DBITS=32
; RUN: %if spirv-tools %{ llc %s -o - -filetype=obj | spirv-val %}

; CHECK: OpMemoryModel Physical[[BITS]] OpenCL
; CHECK: %[[#type:]] = OpTypeImage
; CHECK: %[[#image:]] = OpFunctionParameter %[[#type]]
; CHECK: OpImageQuerySizeLod %[[#]] %[[#image]]
target triple = "spir64-unknown-unknown"

%opencl.image2d_ro_t = type opaque

define spir_kernel void @k(%opencl.image2d_ro_t addrspace(1)* %image, i32 addrspace(1)* %out) {
  %width = call spir_func i32 @_Z15get_image_width14ocl_image2d_ro(%opencl.image2d_ro_t addrspace(1)* %image)
  store i32 %width, i32 addrspace(1)* %out
  ret void
}
declare spir_func i32 @_Z15get_image_width14ocl_image2d_ro(%opencl.image2d_ro_t addrspace(1)*)
