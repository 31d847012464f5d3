; RUN: split-file %s %t
; DEFINE: %{llc} = llc -verify-machineinstrs -mtriple=spirv64 -o -
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_KHR_bfloat16
; RUN: %{on} %t/good.ll | FileCheck %s
; RUN: %if spirv-tools %{ %{on} %t/good.ll -filetype=obj | spirv-val %}
; RUN: %{llc} %t/good.ll | FileCheck %s --check-prefix=OFF --implicit-check-not=BFloat
; RUN: %if spirv-tools %{ %{llc} %t/good.ll -filetype=obj | spirv-val %}
; RUN: %{on},+SPV_KHR_cooperative_matrix %t/matrix.ll | FileCheck %s --check-prefix=MATRIX
; RUN: not %{llc} --spirv-ext=+SPV_KHR_cooperative_matrix %t/matrix.ll 2>&1 | FileCheck %s --check-prefix=NEEDS
; RUN: not %{on} %t/bad.ll 2>&1 | FileCheck %s --check-prefix=BAD

;--- good.ll
; CHECK-DAG: OpCapability BFloat16TypeKHR
; CHECK-DAG: OpCapability BFloat16DotProductKHR
; CHECK: OpExtension "SPV_KHR_bfloat16"
; CHECK-DAG: %[[#bfloat:]] = OpTypeFloat 16 BFloat16KHR
; CHECK-DAG: %[[#half:]] = OpTypeFloat 16{{$}}
; CHECK-DAG: %[[#float:]] = OpTypeFloat 32
; CHECK-DAG: %[[#one:]] = OpConstant %[[#bfloat]] 16256
; CHECK-DAG: OpConstant %[[#half]] 16256
; OFF-DAG: %[[#short:]] = OpTypeInt 16 0
; OFF-DAG: %[[#one:]] = OpConstant %[[#short]] 16256

; CHECK-LABEL: Begin function constants
; CHECK: OpReturnValue %[[#one]]
; OFF-LABEL: Begin function constants
; OFF: OpReturnValue %[[#one]]
define spir_func bfloat @constants(ptr %p) {
  store half 0xH3F80, ptr %p
  ret bfloat 1.0
}

; CHECK-LABEL: Begin function add
; CHECK: %[[#x:]] = OpFunctionParameter %[[#bfloat]]
; CHECK: %[[#y:]] = OpFunctionParameter %[[#bfloat]]
; CHECK: %[[#widex:]] = OpFConvert %[[#float]] %[[#x]]
; CHECK: %[[#widey:]] = OpFConvert %[[#float]] %[[#y]]
; CHECK: %[[#sum:]] = OpFAdd %[[#float]] %[[#widex]] %[[#widey]]
; CHECK: OpFConvert %[[#bfloat]] %[[#sum]]
define spir_func bfloat @add(bfloat %x, bfloat %y) {
  %r = fadd bfloat %x, %y
  ret bfloat %r
}

; CHECK-LABEL: Begin function dot
; CHECK: %[[#x:]] = OpFunctionParameter
; CHECK: OpDot %[[#bfloat]] %[[#x]] %[[#x]]
define spir_func bfloat @dot(<4 x bfloat> %x) {
  %r = call spir_func bfloat @_Z3dotDv4_DF16bS_(<4 x bfloat> %x, <4 x bfloat> %x)
  ret bfloat %r
}
declare spir_func bfloat @_Z3dotDv4_DF16bS_(<4 x bfloat>, <4 x bfloat>)

;--- matrix.ll
; MATRIX-NOT: OpCapability Float16
; MATRIX: OpCapability BFloat16CooperativeMatrixKHR
; MATRIX-NOT: OpCapability Float16
; MATRIX: %[[#bfloat:]] = OpTypeFloat 16 BFloat16KHR
; MATRIX: OpTypeCooperativeMatrixKHR %[[#bfloat]]
; NEEDS: error: in function 'f': a matrix of 'bfloat' needs SPV_KHR_bfloat16; add --spirv-ext=+SPV_KHR_bfloat16
define spir_func void @f(target("spirv.CooperativeMatrixKHR", bfloat, 3, 8, 8, 0)) { ret void }

;--- bad.ll
; BAD: error: in function 'f': invalid call of '__spirv_Dot': for OpDot, operand 1 is '<2 x half>'
define spir_func void @f(<2 x half> %x) {
  call spir_func bfloat @__spirv_Dot(<2 x half> %x, <2 x half> %x)
  ret void
}
declare spir_func bfloat @__spirv_Dot(<2 x half>, <2 x half>)
