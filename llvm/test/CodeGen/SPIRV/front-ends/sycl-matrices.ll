;; joint_matrix_apply asks for a matrix's length, and for the address of each element.
; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_KHR_cooperative_matrix -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: sed 's/alloca { %M }/alloca i64/; /store %M/d' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: error: in function 'last': OpAccessChain takes the address of a matrix and one index

; CHECK-DAG: %[[#INT:]] = OpTypeInt 32 0
; CHECK-DAG: %[[#ZERO:]] = OpConstant %[[#INT]] 0
; CHECK-DAG: %[[#FLOAT:]] = OpTypeFloat 32
; CHECK-DAG: %[[#POINTER:]] = OpTypePointer Generic %[[#FLOAT]]
; CHECK: %[[#LENGTH:]] = OpCooperativeMatrixLengthKHR %[[#INT]]
; CHECK: OpUConvert %[[#]] %[[#LENGTH]]
; CHECK: %[[#INDEX:]] = OpISub
; CHECK: %[[#ELEMENT:]] = OpAccessChain %[[#POINTER]] %[[#]] %[[#ZERO]] %[[#INDEX]]
; CHECK: OpLoad %[[#FLOAT]] %[[#ELEMENT]]
%M = type target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 2)

declare spir_func i64 @__spirv_CooperativeMatrixLengthKHR(%M)
declare spir_func ptr addrspace(4) @__spirv_AccessChain(ptr addrspace(4), i64)

define spir_func float @last(%M %m) {
  %wrapper = alloca { %M }
  store %M %m, ptr %wrapper
  %generic = addrspacecast ptr %wrapper to ptr addrspace(4)
  %length = call spir_func i64 @__spirv_CooperativeMatrixLengthKHR(%M %m)
  %index = sub i64 %length, 1
  %element = call spir_func ptr addrspace(4) @__spirv_AccessChain(ptr addrspace(4) %generic, i64 %index)
  %value = load float, ptr addrspace(4) %element
  ret float %value
}

;; Here only the mangled name says what the pointer points to.
; CHECK: %[[#MATRIX:]] = OpFunctionParameter
; CHECK: OpAccessChain %[[#POINTER]] %[[#MATRIX]] %[[#]]{{$}}
declare spir_func ptr addrspace(4) @_Z19__spirv_AccessChainIffLm8ELm16ELN5__spv9MatrixUseE2ELNS0_5Scope4FlagE3EEPT_PPNS0_28__spirv_CooperativeMatrixKHRIT0_XT4_EXT1_EXT2_EXT3_EEEm(ptr addrspace(4), i64)

define spir_func ptr addrspace(4) @element(ptr addrspace(4) %matrix, i64 %index) {
  %element = call spir_func ptr addrspace(4) @_Z19__spirv_AccessChainIffLm8ELm16ELN5__spv9MatrixUseE2ELNS0_5Scope4FlagE3EEPT_PPNS0_28__spirv_CooperativeMatrixKHRIT0_XT4_EXT1_EXT2_EXT3_EEEm(ptr addrspace(4) %matrix, i64 %index)
  ret ptr addrspace(4) %element
}
