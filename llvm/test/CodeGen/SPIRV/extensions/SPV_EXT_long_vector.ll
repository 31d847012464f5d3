; RUN: split-file %s %t
; DEFINE: %{llc} = llc -verify-machineinstrs -mtriple=spirv64 -o -
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_EXT_long_vector
; RUN: %{on} %t/good.ll | FileCheck %s
; RUN: %{on} %t/good.ll --spirv-long-vector-type=literal | FileCheck %s --check-prefix=LITERAL --implicit-check-not=OpTypeVectorIdEXT
; RUN: %{llc} %t/good.ll | FileCheck %s --check-prefix=OFF --implicit-check-not=EXT
; RUN: %if spirv-tools %{ %{on} %t/good.ll -filetype=obj | spirv-val %}
; RUN: %if spirv-tools %{ %{on} %t/good.ll --spirv-long-vector-type=literal -filetype=obj | spirv-val %}
; RUN: %if spirv-tools %{ %{llc} %t/good.ll -filetype=obj | spirv-val %}
; RUN: %if spirv-tools %{ %{on} %t/longest.ll -filetype=obj | spirv-val %}
; RUN: %if spirv-tools %{ %{llc} %t/longest.ll -filetype=obj | spirv-val %}
; RUN: %{on} %t/core.ll | FileCheck %s --check-prefix=CORE --implicit-check-not=EXT
; DEFINE: %{vulkan} = llc -verify-machineinstrs -mtriple=spirv-unknown-vulkan -o - %t/core.ll
; RUN: %{vulkan} --spirv-ext=+SPV_EXT_long_vector | FileCheck %s --check-prefix=VULKAN
; RUN: %{vulkan} | FileCheck %s --check-prefix=FOUR
; RUN: %if spirv-tools %{ %{vulkan} --spirv-ext=+SPV_EXT_long_vector -filetype=obj | spirv-val %}
; RUN: %if spirv-tools %{ %{vulkan} -filetype=obj | spirv-val %}
; RUN: not %{llc} %t/argument.ll 2>&1 | FileCheck %s --check-prefix=ARGUMENT
; RUN: %if spirv-tools %{ %{on} %t/argument.ll -filetype=obj | spirv-val %}
; RUN: not %{on} %t/bad.ll 2>&1 | FileCheck %s --check-prefix=BAD
; RUN: not %{on} %t/input.ll 2>&1 | FileCheck %s --check-prefix=INPUT

;--- good.ll
; CHECK: OpCapability LongVectorEXT
; CHECK: OpExtension "SPV_EXT_long_vector"
; CHECK-DAG: %[[#float:]] = OpTypeFloat 32
; CHECK-DAG: %[[#int:]] = OpTypeInt 32 0
; CHECK-DAG: %[[#v4:]] = OpTypeVector %[[#float]] 4
; CHECK-DAG: %[[#n64:]] = OpConstant %[[#int]] 64{{$}}
; CHECK-DAG: %[[#v64:]] = OpTypeVectorIdEXT %[[#float]] %[[#n64]]
; CHECK-DAG: %[[#n1:]] = OpConstant %[[#int]] 1{{$}}
; CHECK-DAG: %[[#v1:]] = OpTypeVectorIdEXT %[[#int]] %[[#n1]]
; CHECK-DAG: %[[#array:]] = OpTypeArray %[[#v1]]
; CHECK-DAG: %[[#nest:]] = OpTypeStruct %[[#array]]

; LITERAL: OpCapability LongVectorEXT
; LITERAL: %[[#float:]] = OpTypeFloat 32
; LITERAL: OpTypeVector %[[#float]] 64

; CHECK-LABEL: Begin function add
; CHECK: %[[#x:]] = OpLoad %[[#v64]]
; CHECK-NEXT: %[[#sum:]] = OpFAdd %[[#v64]] %[[#x]] %[[#x]]
; CHECK-NEXT: OpStore %[[#]] %[[#sum]] Aligned 4
; OFF: %[[#float:]] = OpTypeFloat 32
; OFF: %[[#v16:]] = OpTypeVector %[[#float]] 16
; OFF-LABEL: Begin function add
; OFF-COUNT-4: OpFAdd %[[#v16]]
; OFF-NOT: OpFAdd
; OFF: OpFunctionEnd
define spir_kernel void @add(ptr addrspace(1) %p) {
  %x = load <64 x float>, ptr addrspace(1) %p, align 4
  %sum = fadd <64 x float> %x, %x
  store <64 x float> %sum, ptr addrspace(1) %p, align 4
  ret void
}

; CHECK-LABEL: Begin function one
; CHECK: %[[#whole:]] = OpFunctionParameter %[[#nest]]
; CHECK: %[[#part:]] = OpCompositeExtract %[[#v1]] %[[#whole]] 0 1
; CHECK: %[[#count:]] = OpBitCount %[[#v1]] %[[#part]]
; CHECK: OpReturnValue %[[#count]]
define spir_func <1 x i32> @one({[2 x <1 x i32>]} %whole) {
  %part = extractvalue {[2 x <1 x i32>]} %whole, 0, 1
  %count = call <1 x i32> @llvm.ctpop(<1 x i32> %part)
  ret <1 x i32> %count
}

;; OpenCL.std has only the lengths of OpenCL C.
; CHECK-LABEL: Begin function root
; CHECK: OpExtInst %[[#v4]] %[[#]] sqrt
; CHECK: OpExtInst %[[#float]] %[[#]] sqrt
; CHECK-NOT: sqrt
; CHECK: OpFunctionEnd
define spir_func <5 x float> @root(<5 x float> %x) {
  %r = call <5 x float> @llvm.sqrt(<5 x float> %x)
  ret <5 x float> %r
}

;; spirv-val takes the id of a length for the length; see getLength.
define spir_func <2 x i8> @last_lanes(<1000 x i8> %x, <1000 x i8> %y) {
  %r = shufflevector <1000 x i8> %x, <1000 x i8> %y, <2 x i32> <i32 999, i32 1999>
  ret <2 x i8> %r
}

;--- longest.ll
define spir_kernel void @longest(ptr addrspace(1) %p, i32 %lane) {
  %x = load <4096 x i32>, ptr addrspace(1) %p
  %sum = call i32 @llvm.vector.reduce.add(<4096 x i32> %x)
  %y = insertelement <4096 x i32> %x, i32 %sum, i32 %lane
  %z = call <4096 x i32> @llvm.smax(<4096 x i32> %x, <4096 x i32> %y)
  store <4096 x i32> %z, ptr addrspace(1) %p
  ret void
}

;--- core.ll
; CORE: OpTypeVector %[[#]] 8
; VULKAN: OpCapability LongVectorEXT
; VULKAN: %[[#v8:]] = OpTypeVectorIdEXT
; VULKAN: OpIMul %[[#v8]]
; FOUR: %[[#v4:]] = OpTypeVector %[[#]] 4
; FOUR-COUNT-2: OpIMul %[[#v4]]
define <8 x i32> @square(<8 x i32> %x) {
  %r = mul <8 x i32> %x, %x
  ret <8 x i32> %r
}

;--- argument.ll
; ARGUMENT: error: in function 'k': the kernel argument of type '<5 x i32>' needs SPV_EXT_long_vector; add --spirv-ext=+SPV_EXT_long_vector
define spir_kernel void @k(<5 x i32> %x) { ret void }

;--- bad.ll
; BAD: error: in function 'long': the type '<4097 x i8>' is longer than the limit of 4096
; BAD: error: in function 'scalable': the type '<vscale x 4 x i8>' is scalable
define spir_func void @long(<4097 x i8>) { ret void }
define spir_func void @scalable(<vscale x 4 x i8>) { ret void }

;--- input.ll
; INPUT: error: in variable 'input': SPV_EXT_long_vector allows no long vector in the storage class Input
@input = external addrspace(7) global <5 x i32>
