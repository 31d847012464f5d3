; RUN: split-file %s %t
; DEFINE: %{llc} = llc -verify-machineinstrs -mtriple=spirv64 -o -
; RUN: %{llc} %t/valid.ll 2>&1 | FileCheck %s --implicit-check-not=FPRoundingMode --implicit-check-not=warning
; RUN: %if spirv-tools %{ %{llc} %t/valid.ll -filetype=obj | spirv-val %}
; RUN: %{llc} %t/directed.ll 2>&1 | FileCheck %s --check-prefix=DIRECTED --implicit-check-not=FPRoundingMode --implicit-check-not=warning
; RUN: %if spirv-tools %{ %{llc} %t/directed.ll -filetype=obj | spirv-val %}
; RUN: not %{llc} %t/bad.ll 2>&1 | FileCheck %s --check-prefix=BAD

;--- valid.ll
; CHECK: OpDecorate %[[#a:]] SaturatedConversion
; CHECK: OpDecorate %[[#a]] FPRoundingMode RTP
; CHECK: OpDecorate %[[#b:]] FPRoundingMode RTZ
; CHECK: OpDecorate %[[#c:]] FPRoundingMode RTN
; CHECK: OpDecorate %[[#d:]] SaturatedConversion
; CHECK: OpFAdd
; CHECK: OpFRem
; CHECK: %[[#a]] = OpConvertFToS
; CHECK: %[[#b]] = OpFConvert
; CHECK: %[[#c]] = OpConvertSToF
; CHECK: %[[#d]] = OpConvertFToU
define spir_func void @f(double %x, i32 %n) strictfp {
  call double @llvm.experimental.constrained.fadd(double %x, double %x, metadata !"round.tonearest", metadata !"fpexcept.strict")
  call double @llvm.experimental.constrained.frem(double %x, double %x, metadata !"round.dynamic", metadata !"fpexcept.strict")
  call spir_func i32 @__spirv_ConvertFToS_Rint_sat_rtp(double %x)
  call float @llvm.experimental.constrained.fptrunc(double %x, metadata !"round.towardzero", metadata !"fpexcept.ignore")
  sitofp i32 %n to float, !spirv.Decorations !{!{i32 39, i32 3}}
  call i8 @llvm.fptoui.sat(double %x)
  ret void
}
declare spir_func i32 @__spirv_ConvertFToS_Rint_sat_rtp(double)

;--- directed.ll
;; No driver honours the decoration on arithmetic, so that is done in integers.
; DIRECTED-DAG: OpName %[[#UP:]] "spirv.fma.rtp.float"
; DIRECTED-DAG: OpName %[[#DOWN:]] "spirv.fma.rtn.float"
; DIRECTED-DAG: OpName %[[#CUT:]] "spirv.fma.rtz.float"
; DIRECTED-DAG: OpName %[[#DIVIDE:]] "spirv.divide.rtp.float"
; DIRECTED-DAG: OpName %[[#SCALE:]] "spirv.ldexp.rtz.float"
; DIRECTED: %[[#a:]] = OpFunctionCall %[[#float:]] %[[#UP]]
; DIRECTED: %[[#b:]] = OpFunctionCall %[[#float]] %[[#DOWN]] %[[#x:]] %[[#]] %[[#a]]
; DIRECTED: %[[#c:]] = OpFunctionCall %[[#float]] %[[#CUT]] %[[#b]] %[[#x]]
; DIRECTED: %[[#d:]] = OpFunctionCall %[[#float]] %[[#DIVIDE]] %[[#c]] %[[#x]]
; DIRECTED: %[[#e:]] = OpFunctionCall %[[#float]] %[[#DOWN]] %[[#d]] %[[#x]] %[[#x]]
; DIRECTED: OpFunctionCall %[[#float]] %[[#SCALE]] %[[#e]]
define spir_func float @f(float %x, i32 %n) strictfp {
  %a = call float @llvm.experimental.constrained.fadd(float 1.0, float 0x3E10000000000000, metadata !"round.upward", metadata !"fpexcept.ignore")
  %b = call float @llvm.experimental.constrained.fsub(float %a, float %x, metadata !"round.downward", metadata !"fpexcept.ignore")
  %c = call float @llvm.experimental.constrained.fmul(float %b, float %x, metadata !"round.towardzero", metadata !"fpexcept.ignore")
  %d = call float @llvm.experimental.constrained.fdiv(float %c, float %x, metadata !"round.upward", metadata !"fpexcept.ignore")
  %e = call float @llvm.experimental.constrained.fma(float %d, float %x, float %x, metadata !"round.downward", metadata !"fpexcept.ignore")
  %f = call float @llvm.experimental.constrained.ldexp(float %e, i32 %n, metadata !"round.towardzero", metadata !"fpexcept.ignore")
  ret float %f
}

;--- bad.ll
; BAD: error: in function 'f': SPIR-V cannot round ties away from zero
define spir_func void @f(float %x) strictfp {
  call float @llvm.experimental.constrained.fadd(float %x, float %x, metadata !"round.tonearestaway", metadata !"fpexcept.ignore")
  ret void
}
