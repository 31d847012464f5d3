; RUN: llc -verify-machineinstrs -mtriple=spirv64 %s -o - | FileCheck %s --implicit-check-not=llvm.
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 %s -o - -filetype=obj | spirv-val %}

; CHECK-DAG: OpName %[[#]] "größe"
; CHECK-DAG: OpName %[[#f:]] "say \"hi\""
; CHECK-DAG: OpName %[[#out:]] "back\\slash"
; CHECK-DAG: OpName %[[#in:]] "in"
; CHECK-DAG: OpName %[[#block:]] "開始"
; CHECK-DAG: OpName %[[#value:]] "a value"
; CHECK-DAG: OpDecorate %[[#out]] FuncParamAttr Sret
; CHECK-DAG: OpDecorate %[[#out]] FuncParamAttr NoAlias
; CHECK-DAG: OpDecorate %[[#in]] FuncParamAttr ByVal
; CHECK-DAG: OpDecorate %[[#in]] FuncParamAttr NoWrite
; CHECK-DAG: OpDecorate %[[#in]] FuncParamAttr NoCapture
; CHECK-DAG: OpDecorate %[[#in+1]] FuncParamAttr Sext
; CHECK-DAG: OpDecorate %[[#in+2]] FuncParamAttr Zext
; CHECK-DAG: OpDecorate %[[#in+3]] FuncParamAttr NoReadWrite
; CHECK: %[[#f]] = OpFunction
; CHECK: %[[#block]] = OpLabel
; CHECK: %[[#value]] = OpExtInst
@"größe" = addrspace(1) global i8 0
define spir_func void @"say \22hi\22"(ptr noalias sret(i8) %"back\5Cslash", ptr byval(i8) nocapture readonly %in, i8 signext %x, i8 zeroext %y, ptr readnone %unused) {
"開始":
  %"a value" = call i8 @llvm.smax(i8 %x, i8 %y)
  store i8 %"a value", ptr %"back\5Cslash"
  ret void
}
