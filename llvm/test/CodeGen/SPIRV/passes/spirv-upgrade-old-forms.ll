; RUN: opt -mtriple=spirv64 -passes=spirv-upgrade-old-forms -S %s | FileCheck %s
; RUN: llc -mtriple=spirv64 %s -o - | FileCheck %s --check-prefix=MODULE
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 %s -o - -filetype=obj | spirv-val %}

; MODULE: OpExecutionMode %[[#]] Initializer
; MODULE: BuiltIn GlobalInvocationId
; MODULE-NOT: BuiltIn GlobalInvocationId
; MODULE: OpConstantSampler %[[#]] ClampToEdge 0 Nearest

; CHECK: @data = addrspace(1) constant
; CHECK-NOT: Id.1
; CHECK: ptr @setup.initializer
@data = addrspace(4) constant i32 4
@nearest = addrspace(2) constant i32 18
@__spirv_BuiltInGlobalInvocationId = external addrspace(1) constant <3 x i64>
@__spirv_BuiltInGlobalInvocationId.1 = external addrspace(1) constant <3 x i32>
@llvm.global_ctors = appending global [1 x {i32, ptr, ptr}] [{i32, ptr, ptr} {i32 1, ptr @setup, ptr null}]

; CHECK: alloca i32, align 4{{$}}
; CHECK: trunc <3 x i64>
; CHECK: call spir_func i32 @unprototyped()
define internal spir_func void @setup() {
  %slot = alloca i32, addrspace(4)
  %id = load <3 x i32>, ptr addrspace(1) @__spirv_BuiltInGlobalInvocationId.1
  %x = load i32, ptr addrspace(4) @data
  store i32 %x, ptr addrspace(4) %slot
  call spir_func i32 (...) @unprototyped()
  ret void
}
declare spir_func i32 @unprototyped(...)

%image = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)
; CHECK: @sample({{.*}} %i, target("spirv.Sampler") %s)
define spir_func void @sample(%image %i, i32 %s) {
  %slot = alloca i32
  store i32 %s, ptr %slot
  %again = load i32, ptr %slot
  call <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(%image %i, i32 %again, <2 x i32> zeroinitializer)
  ret void
}
declare <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(%image, i32, <2 x i32>)

; CHECK: @k({{.*}} %i, target("spirv.Sampler") %s)
define spir_kernel void @k(%image %i, i32 %s) {
  call spir_func void @sample(%image %i, i32 %s)
  %known = load i32, ptr addrspace(2) @nearest
  call spir_func void @sample(%image %i, i32 %known)
  ret void
}
