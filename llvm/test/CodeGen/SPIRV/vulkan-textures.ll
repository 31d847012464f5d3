; The intrinsics of images, and handles that are kept in a local array.
; RUN: llc -mtriple=spirv1.6-unknown-vulkan1.3-pixel --spirv-verify-passes %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv1.6-unknown-vulkan1.3-pixel %s -o - -filetype=obj | spirv-val --target-env vulkan1.3 %}

; RUN: sed 's/"hlsl.shader"="pixel"/"hlsl.shader"="vertex"/' %s | not llc -mtriple=spirv1.6-unknown-vulkan1.3-vertex -o - 2>&1 | FileCheck %s --check-prefix=STAGE
; STAGE: error: {{.*}}only a pixel shader can sample without a level
; RUN: sed 's/float, 1, 2, 0, 0, 1, 0/float, 2, 2, 0, 0, 1, 0/' %s | not llc -mtriple=spirv1.6-unknown-vulkan1.3-pixel -o - 2>&1 | FileCheck %s --check-prefix=SHAPE
; SHAPE: error: {{.*}}'llvm.spv.image.fetch' has the wrong types for its image
; RUN: sed 's/^!1 = .*/!1 = !{i32 999}/' %s | not llc -mtriple=spirv1.6-unknown-vulkan1.3-pixel -o - 2>&1 | FileCheck %s --check-prefix=FORMAT
; FORMAT: error: {{.*}}invalid !spirv.image.formats

%texture = type target("spirv.Image", float, 1, 2, 0, 0, 1, 0)
%counts = type target("spirv.SignedImage", i32, 1, 2, 0, 0, 2, 0)
%sampler = type target("spirv.Sampler")
@name = private constant [2 x i8] c"T\00"
@counts.name = private constant [2 x i8] c"C\00"
@which = external hidden addrspace(7) global i32, !spirv.Decorations !{!{i32 30, i32 0}}
@color = external hidden addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}

; CHECK-DAG: %[[#Signed:]] = OpTypeInt 32 1
; CHECK-DAG: OpTypeImage %[[#Signed]] 2D 2 0 0 2 R32i
; CHECK-DAG: %[[#Offsets:]] = OpTypeVector %[[#Signed]] 2
; CHECK-DAG: %[[#Offset:]] = OpConstantComposite %[[#Offsets]]
; CHECK: OpFunction
define void @main() "hlsl.shader"="pixel" {
  %list = alloca [2 x %texture]
  %first = call %texture @llvm.spv.resource.handlefrombinding.t(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %second = call %texture @llvm.spv.resource.handlefrombinding.t(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %sampler = call %sampler @llvm.spv.resource.handlefrombinding.s(i32 0, i32 2, i32 1, i32 0, ptr @name)
  %counts = call %counts @llvm.spv.resource.handlefrombinding.c(i32 0, i32 3, i32 1, i32 0, ptr @counts.name)

; CHECK: %[[#Both:]] = OpSampledImage
; CHECK-NEXT: OpImageSampleImplicitLod %[[#]] %[[#Both]] %[[#]] Bias|ConstOffset %[[#]] %[[#Offset]]
  %sampled = call <4 x float> @llvm.spv.image.sample(%texture %first, %sampler %sampler, <2 x float> zeroinitializer, i1 false, float 1.0, i1 false, i1 false, i1 false, <2 x i32> <i32 -1, i32 2>, i1 false)

; CHECK: %[[#Texel:]] = OpImageTexelPointer
; CHECK: OpAtomicSMin %[[#Signed]] %[[#Texel]]
  %texel = call ptr @llvm.spv.image.texel(%counts %counts, <2 x i32> <i32 1, i32 2>)
  atomicrmw min ptr %texel, i32 -1 monotonic

; Each texture of the array gets a branch.
; CHECK-COUNT-2: OpImageFetch %[[#]] %[[#]] %[[#]] Lod
  store %texture %first, ptr %list
  %last = getelementptr %texture, ptr %list, i32 1
  store %texture %second, ptr %last
  %which = load i32, ptr addrspace(7) @which
  %slot = getelementptr %texture, ptr %list, i32 %which
  %chosen = load %texture, ptr %slot
  %fetched = call <4 x float> @llvm.spv.image.fetch(%texture %chosen, <2 x i32> zeroinitializer, i32 0)
  %sum = fadd fast <4 x float> %sampled, %fetched
  store <4 x float> %sum, ptr addrspace(8) @color
  ret void
}

declare %texture @llvm.spv.resource.handlefrombinding.t(i32, i32, i32, i32, ptr)
declare %sampler @llvm.spv.resource.handlefrombinding.s(i32, i32, i32, i32, ptr)
declare %counts @llvm.spv.resource.handlefrombinding.c(i32, i32, i32, i32, ptr)
declare <4 x float> @llvm.spv.image.sample(%texture, %sampler, <2 x float>, i1, float, i1, i1, i1, <2 x i32>, i1)
declare <4 x float> @llvm.spv.image.fetch(%texture, <2 x i32>, i32)
declare ptr @llvm.spv.image.texel(%counts, <2 x i32>)

!spirv.image.formats = !{!0}
!0 = !{!"C", !1}
!1 = !{i32 24}
