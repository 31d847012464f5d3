;; What AMD's runtime expects of a module from HIP.
; RUN: llc -mtriple=spirv64-amd-amdhsa %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64-amd-amdhsa %s -o - -filetype=obj | spirv-val %}
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OTHER
; OTHER: the intrinsic 'llvm.amdgcn.workitem.id.x' is not supported

; CHECK-DAG: OpName %[[#RANGE:]] "range"
; CHECK-DAG: OpName %[[#SCRATCH:]] "scratch"
; CHECK-NOT: OpDecorate %[[#]] Constant
; CHECK-DAG: OpDecorate %[[#RANGE]] FuncParamAttr ByVal
; CHECK-DAG: LinkageAttributes "llvm.amdgcn.workitem.id.x" Import
; CHECK-NOT: OpDecorate %[[#]] Constant
; CHECK-DAG: %[[#LARGEST:]] = OpConstant %[[#]] 4294967295
; CHECK-DAG: %[[#ARRAY:]] = OpTypeArray %[[#]] %[[#LARGEST]]
; CHECK-DAG: %[[#POINTER:]] = OpTypePointer Workgroup %[[#ARRAY]]
; CHECK-DAG: %[[#SCRATCH]] = OpVariable %[[#POINTER]] Workgroup{{$}}
@scratch = external addrspace(3) global [0 x i32]
@gain = addrspace(1) externally_initialized constant i32 0

declare i32 @llvm.amdgcn.workitem.id.x() addrspace(4)

define spir_kernel void @k(ptr addrspace(2) byref({ i32, i32 }) %range) addrspace(4) {
  %id = call addrspace(4) i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr [0 x i32], ptr addrspace(3) @scratch, i32 0, i32 %id
  %begin = load i32, ptr addrspace(2) %range
  %gain = load i32, ptr addrspace(1) @gain
  %scaled = mul i32 %begin, %gain
  store i32 %scaled, ptr addrspace(3) %slot
  ret void
}
