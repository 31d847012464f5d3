; RUN: split-file %s %t
; DEFINE: %{llc} = llc -verify-machineinstrs -mtriple=spirv64 -o -
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_INTEL_float_controls2
; RUN: %{on} %t/good.ll | FileCheck %s
; RUN: %if spirv-tools %{ %{on} %t/good.ll -filetype=obj | spirv-val %}
; RUN: %{on} %t/attribute.ll | FileCheck %s --check-prefix=ATTRIBUTE
; RUN: not %{llc} %t/good.ll 2>&1 | FileCheck %s --check-prefix=OFF
; RUN: not %{on} %t/bad.ll 2>&1 | FileCheck %s --check-prefix=BAD

;--- good.ll
; CHECK-DAG: OpCapability RoundToInfinityINTEL
; CHECK-DAG: OpCapability FloatingPointModeINTEL
; CHECK-DAG: OpCapability FunctionFloatControlINTEL
; CHECK: OpExtension "SPV_INTEL_float_controls2"
; CHECK: OpExecutionMode %[[#k:]] RoundingModeRTPINTEL 32
; CHECK: OpExecutionMode %[[#k]] RoundingModeRTNINTEL 64
; CHECK: OpExecutionMode %[[#k]] FloatingPointModeALTINTEL 32
; CHECK: OpExecutionMode %[[#k]] FloatingPointModeIEEEINTEL 64
; CHECK: OpName %[[#f:]] "f"
; CHECK: OpDecorate %[[#f]] FunctionRoundingModeINTEL 32 RTZ
; CHECK: OpDecorate %[[#f]] FunctionDenormModeINTEL 64 FlushToZero
; CHECK: OpDecorate %[[#f]] FunctionFloatingPointModeINTEL 16 ALT
; OFF-DAG: error: in function 'f': {{.*}}FunctionRoundingModeINTEL needs SPV_INTEL_float_controls2; add --spirv-ext=+SPV_INTEL_float_controls2
; OFF-DAG: error: in function 'k': {{.*}}RoundingModeRTPINTEL needs SPV_INTEL_float_controls2
define spir_kernel void @k() { ret void }
define spir_func void @f() !spirv.Decorations !4 { ret void }
!spirv.ExecutionMode = !{!0, !1, !2, !3}
!0 = !{ptr @k, i32 5620, i32 32}
!1 = !{ptr @k, i32 5621, i32 64}
!2 = !{ptr @k, i32 5622, i32 32}
!3 = !{ptr @k, i32 5623, i32 64}
!4 = !{!{i32 5822, i32 32, i32 1}, !{i32 5823, i32 64, i32 1}, !{i32 6080, i32 16, i32 1}}

;--- attribute.ll
;; 145 is ALT, RTP, and denormals kept for float.
; ATTRIBUTE: RoundingModeRTPINTEL 16
; ATTRIBUTE: DenormFlushToZero 16
; ATTRIBUTE: DenormPreserve 32
; ATTRIBUTE: FloatingPointModeALTINTEL 64
; ATTRIBUTE: FunctionRoundingModeINTEL 16 RTP
; ATTRIBUTE: FunctionDenormModeINTEL 32 Preserve
; ATTRIBUTE: FunctionFloatingPointModeINTEL 64 ALT
define spir_kernel void @k() "VCFloatControl"="145" { ret void }
define spir_func void @f() "VCFloatControl"="145" { ret void }

;--- bad.ll
; BAD: error: in function 'width': invalid !spirv.ExecutionMode: the operand of RoundingModeRTPINTEL must be a power of two
; BAD: error: in function 'both': {{.*}}(RoundingModeRTNINTEL 32) conflicts with {{.*}}(RoundingModeRTPINTEL 32)
; BAD: error: in function 'word': invalid "VCFloatControl": expected a number
define spir_kernel void @width() { ret void }
define spir_kernel void @both() { ret void }
define spir_kernel void @word() "VCFloatControl"="up" { ret void }
!spirv.ExecutionMode = !{!0, !1, !2}
!0 = !{ptr @width, i32 5620, i32 24}
!1 = !{ptr @both, i32 5620, i32 32}
!2 = !{ptr @both, i32 5621, i32 32}
