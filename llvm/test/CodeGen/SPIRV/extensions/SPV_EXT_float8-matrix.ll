; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_EXT_float8,+SPV_KHR_cooperative_matrix -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: needs SPV_EXT_float8

; CHECK: OpCapability Float8CooperativeMatrixEXT
; CHECK: %[[#E4M3:]] = OpTypeFloat 8 Float8E4M3EXT
; CHECK: %[[#MATRIX:]] = OpTypeCooperativeMatrixKHR %[[#E4M3]]
; CHECK: %[[#X:]] = OpBitcast %[[#MATRIX]]
; CHECK: OpFConvert %[[#]] %[[#X]]
define spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 0) @converte4m3tofp16ext(target("spirv.CooperativeMatrixKHR", i8, 3, 8, 8, 0) %x) {
  %r = call target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 0) @__builtin_spirv_ConvertE4M3ToFP16EXT(target("spirv.CooperativeMatrixKHR", i8, 3, 8, 8, 0) %x)
  ret target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 0) %r
}
declare target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 0) @__builtin_spirv_ConvertE4M3ToFP16EXT(target("spirv.CooperativeMatrixKHR", i8, 3, 8, 8, 0))
