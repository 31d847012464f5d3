; RUN: split-file %s %t
; DEFINE: %{llc} = llc -verify-machineinstrs -mtriple=spirv64 -o -
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_KHR_fma
; RUN: %{on} %t/good.ll | FileCheck %s
; RUN: %if spirv-tools %{ %{on} %t/good.ll -filetype=obj | spirv-val %}
; RUN: %{llc} %t/good.ll | FileCheck %s --check-prefix=OFF --implicit-check-not=KHR
; RUN: %if spirv-tools %{ %{llc} %t/good.ll -filetype=obj | spirv-val %}
; RUN: not %{on} %t/bad.ll 2>&1 | FileCheck %s --check-prefix=BAD

;--- good.ll
; CHECK: OpCapability FMAKHR
; CHECK: OpExtension "SPV_KHR_fma"
; CHECK: %[[#x:]] = OpFunctionParameter %[[#type:]]
; CHECK: %[[#y:]] = OpFunctionParameter
; CHECK: %[[#a:]] = OpFmaKHR %[[#type]] %[[#x]] %[[#y]] %[[#x]]
; CHECK: %[[#b:]] = OpFmaKHR %[[#type]] %[[#x]] %[[#y]] %[[#a]]
; CHECK: %[[#c:]] = OpFmaKHR %[[#type]] %[[#x]] %[[#y]] %[[#b]]
; CHECK: %[[#d:]] = OpFmaKHR %[[#type]] %[[#x]] %[[#y]] %[[#c]]
; CHECK: OpExtInst %[[#type]] %[[#]] mad %[[#x]] %[[#y]] %[[#d]]
; OFF-COUNT-4: OpExtInst %[[#]] %[[#]] fma
%v = type <2 x float>
define spir_func void @f(%v %x, %v %y) {
  %a = call %v @llvm.fma(%v %x, %v %y, %v %x)
  %b = call %v @llvm.fmuladd(%v %x, %v %y, %v %a)
  %c = call spir_func %v @_Z3fmaDv2_fS_S_(%v %x, %v %y, %v %b)
  %d = call spir_func %v @__spirv_FmaKHR(%v %x, %v %y, %v %c)
  call spir_func %v @_Z3madDv2_fS_S_(%v %x, %v %y, %v %d)
  ret void
}
declare spir_func %v @_Z3fmaDv2_fS_S_(%v, %v, %v)
declare spir_func %v @_Z3madDv2_fS_S_(%v, %v, %v)
declare spir_func %v @__spirv_FmaKHR(%v, %v, %v)

;--- bad.ll
; BAD: error: in function 'f': invalid call of '__spirv_FmaKHR': for OpFmaKHR, operand 3 is 'double'
define spir_func void @f(float %x, double %y) {
  call spir_func float @__spirv_FmaKHR(float %x, float %x, double %y)
  ret void
}
declare spir_func float @__spirv_FmaKHR(float, float, double)
