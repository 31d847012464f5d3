; SYCL's half and bfloat16 are classes around one number, which it passes and
; returns through memory. An instruction gets the number.
; DEFINE: %{llc} = llc -mtriple=spirv64v1.6 --spirv-ext=+SPV_KHR_cooperative_matrix -o - %s
; RUN: %{llc} | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} -filetype=obj | spirv-val %}

; CHECK-DAG: %[[#HALF:]] = OpTypeFloat 16
; CHECK-DAG: %[[#SHORT:]] = OpTypeInt 16 0
; CHECK-DAG: %[[#INT:]] = OpTypeInt 32 0
; CHECK-DAG: %[[#COLUMNS:]] = OpConstant %[[#INT]] 1{{$}}
%half = type { half }
%bfloat16 = type { i16 }
%Matrix = type target("spirv.CooperativeMatrixKHR", i16, 3, 8, 8, 0)

; CHECK: %[[#IN:]] = OpLoad %[[#HALF]]
; CHECK: %[[#OUT:]] = OpGroupNonUniformShuffleXor %[[#HALF]] %[[#]] %[[#IN]]
; CHECK: OpStore %[[#]] %[[#OUT]]
define spir_func void @shuffle(ptr addrspace(4) %out, ptr %in) {
  call spir_func void @__spirv_GroupNonUniformShuffleXor(ptr addrspace(4) sret(%half) %out, i32 3, ptr byval(%half) %in, i32 1)
  ret void
}

;; The layout is an enumerator of 64 bits in SYCL.
; CHECK: %[[#NUMBER:]] = OpLoad %[[#SHORT]]
; CHECK: %[[#MATRIX:]] = OpCompositeConstruct %[[#]] %[[#NUMBER]]
; CHECK: OpCooperativeMatrixStoreKHR %[[#]] %[[#MATRIX]] %[[#COLUMNS]]
define spir_func void @fill(ptr addrspace(1) %out, ptr %in) {
  %m = call spir_func %Matrix @__spirv_CompositeConstruct(ptr byval(%bfloat16) %in)
  call spir_func void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(1) %out, %Matrix %m, i64 1, i64 8)
  ret void
}

declare spir_func void @__spirv_GroupNonUniformShuffleXor(ptr addrspace(4) sret(%half), i32, ptr byval(%half), i32)
declare spir_func %Matrix @__spirv_CompositeConstruct(ptr byval(%bfloat16))
declare spir_func void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(1), %Matrix, i64, i64)
