; RUN: split-file %s %t
; DEFINE: %{llc} = llc -verify-machineinstrs -mtriple=spirv64 -o -
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_KHR_float_controls2
; RUN: %{on} %t/flags.ll | FileCheck %s --implicit-check-not=FPFastMathMode --implicit-check-not=ContractionOff
; RUN: %if spirv-tools %{ %{on} %t/flags.ll -filetype=obj | spirv-val %}
; RUN: %{llc} %t/flags.ll | FileCheck %s --check-prefix=OFF --implicit-check-not=FPFastMath --implicit-check-not=FloatControls2
; RUN: %if spirv-tools %{ %{llc} %t/flags.ll -filetype=obj | spirv-val %}
; RUN: %{on} %t/modes.ll | FileCheck %s --check-prefix=MODES --implicit-check-not=OpExecutionMode
; RUN: %if spirv-tools %{ %{on} %t/modes.ll -filetype=obj | spirv-val %}
; RUN: %{llc} %t/modes.ll | FileCheck %s --check-prefix=OLD --implicit-check-not=OpExecutionMode
; RUN: %if spirv-tools %{ %{llc} %t/modes.ll -filetype=obj | spirv-val %}
; DEFINE: %{vulkan} = llc -verify-machineinstrs -mtriple=spirv-unknown-vulkan -o - %t/shader.ll
; RUN: %{vulkan} --spirv-ext=+SPV_KHR_float_controls2 | FileCheck %s --check-prefix=SHADER
; RUN: %if spirv-tools %{ %{vulkan} --spirv-ext=+SPV_KHR_float_controls2 -filetype=obj | spirv-val %}
; RUN: %{vulkan} | FileCheck %s --check-prefix=PLAIN --implicit-check-not=FPFastMath
; RUN: not %{on} %t/bad.ll 2>&1 | FileCheck %s --check-prefix=BAD

;--- flags.ll
; CHECK: OpCapability FloatControls2
; CHECK: OpExtension "SPV_KHR_float_controls2"
; CHECK: OpExecutionModeId %[[#]] FPFastMathDefault %[[#float:]] %[[#none:]]
; CHECK: OpDecorate %[[#a:]] FPFastMathMode NotNaN|NotInf|NSZ|AllowRecip{{$}}
; CHECK: OpDecorate %[[#b:]] FPFastMathMode AllowContract{{$}}
; CHECK: OpDecorate %[[#c:]] FPFastMathMode AllowReassoc{{$}}
; CHECK: OpDecorate %[[#d:]] FPFastMathMode NotNaN|NotInf|NSZ|AllowRecip|AllowContract|AllowReassoc|AllowTransform{{$}}
; CHECK: OpDecorate %[[#e:]] FPFastMathMode NotNaN{{$}}
; CHECK: OpDecorate %[[#f:]] FPFastMathMode NSZ{{$}}
; CHECK: %[[#float]] = OpTypeFloat 32
; CHECK: %[[#none]] = OpConstant %[[#]] 0
; CHECK: %[[#a]] = OpFAdd
; CHECK: %[[#b]] = OpFMul
; CHECK: %[[#c]] = OpFSub
; CHECK: %[[#d]] = OpFDiv
; CHECK: %[[#e]] = OpFOrdEqual
; CHECK: %[[#f]] = OpExtInst %[[#float]] %[[#]] sqrt
; OFF: ContractionOff
; OFF: OpDecorate %[[#a:]] FPFastMathMode NotNaN|NotInf|NSZ|AllowRecip{{$}}
; OFF: OpDecorate %[[#d:]] FPFastMathMode NotNaN|NotInf|NSZ|AllowRecip|Fast{{$}}
; OFF: %[[#a]] = OpFAdd
; OFF: %[[#d]] = OpFDiv
define spir_kernel void @k(float %x) {
  fadd nnan ninf nsz arcp float %x, %x
  fmul contract float %x, %x
  fsub reassoc float %x, %x
  fdiv fast float %x, %x
  frem afn float %x, %x
  fcmp nnan oeq float %x, %x
  call nsz float @llvm.sqrt(float %x)
  ret void
}

;--- modes.ll
; MODES: OpExecutionModeId %[[#k:]] FPFastMathDefault %[[#float:]] %[[#mask:]]
; MODES: OpExecutionModeId %[[#k]] FPFastMathDefault %[[#double:]] %[[#none:]]
; MODES-DAG: %[[#float]] = OpTypeFloat 32
; MODES-DAG: %[[#double]] = OpTypeFloat 64
; MODES-DAG: %[[#mask]] = OpConstant %[[#]] 131075
; MODES-DAG: %[[#none]] = OpConstant %[[#]] 0
; OLD: OpExecutionMode %[[#k:]] SignedZeroInfNanPreserve 64
; OLD: OpExecutionMode %[[#k]] ContractionOff
define spir_kernel void @k(float, double) { ret void }
!opencl.enable.FP_CONTRACT = !{}
!spirv.ExecutionMode = !{!0, !1}
!0 = !{ptr @k, i32 6028, float poison, i32 131075}
!1 = !{ptr @k, i32 4461, i32 64}

;--- shader.ll
; SHADER: OpExecutionModeId %[[#]] FPFastMathDefault
; SHADER: OpDecorate %[[#sum:]] FPFastMathMode NotNaN{{$}}
; SHADER: %[[#sum]] = OpFAdd
; PLAIN: OpFAdd
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  fadd nnan float 1.0, 2.0
  ret void
}

;--- bad.ll
; BAD: error: in function 'type': invalid !spirv.ExecutionMode: operand 1 of FPFastMathDefault must be a half, a float or a double
; BAD: error: in function 'fast': invalid !spirv.ExecutionMode: the mask has Fast or an unknown bit
; BAD: error: in function 'transform': invalid !spirv.ExecutionMode: AllowTransform needs AllowContract and AllowReassoc
; BAD: error: in function 'both': FPFastMathDefault 'float' 65536 conflicts with ContractionOff
define spir_kernel void @type() { ret void }
define spir_kernel void @fast() { ret void }
define spir_kernel void @transform() { ret void }
define spir_kernel void @both() { ret void }
!spirv.ExecutionMode = !{!0, !1, !2, !3, !4}
!0 = !{ptr @type, i32 6028, i32 poison, i32 0}
!1 = !{ptr @fast, i32 6028, float poison, i32 16}
!2 = !{ptr @transform, i32 6028, float poison, i32 262144}
!3 = !{ptr @both, i32 6028, float poison, i32 65536}
!4 = !{ptr @both, i32 31}
