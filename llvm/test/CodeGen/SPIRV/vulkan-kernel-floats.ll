; What a kernel's arithmetic costs on Vulkan depends on what its IR allows.
; RUN: llc -mtriple=spirv64-unknown-vulkan %s -o - | FileCheck %s --check-prefixes=CHECK,CORE --implicit-check-not=DenormPreserve
; RUN: llc -mtriple=spirv64-unknown-vulkan --spirv-ext=+SPV_KHR_fma %s -o - | FileCheck %s --check-prefix=FUSED
; RUN: llc -mtriple=spirv64-unknown-vulkan --spirv-keep-subnormals=half,double %s -o - | FileCheck %s --check-prefix=KEPT
; RUN: llc -mtriple=spirv64-unknown-vulkan --spirv-keep-subnormals=half,double -filetype=obj %s -o - | spirv-val --target-env vulkan1.3 -
; RUN: not llc -mtriple=spirv64-unknown-vulkan --spirv-keep-subnormals=int %s -o - 2>&1 | FileCheck %s --check-prefix=WRONG

; CHECK-DAG: OpExecutionMode %[[#]] SignedZeroInfNanPreserve 32
; CHECK-DAG: OpExecutionMode %[[#]] RoundingModeRTE 32
; CHECK-DAG: OpExecutionMode %[[#]] SignedZeroInfNanPreserve 64
; CHECK-DAG: OpName %[[#FMA:]] "spirv.fma.float"
; CHECK-DAG: OpName %[[#DIVIDE:]] "spirv.divide.double"
; CHECK-DAG: OpName %[[#CONTRACTED:]] "contracted"
; CHECK-DAG: OpName %[[#WIDE:]] "wide"
; CHECK-DAG: OpDecorate %[[#CONTRACTED]] NoContraction
; CHECK-DAG: OpDecorate %[[#WIDE]] NoContraction
; KEPT: OpCapability DenormPreserve
; KEPT-NOT: DenormPreserve {{16|32}}
; KEPT: OpExecutionMode %[[#]] DenormPreserve 64
; WRONG: expected 'half', 'float' or 'double', not 'int'

; CORE: %[[#EXACT:]] = OpFunctionCall %[[#]] %[[#FMA]]
; CORE-NEXT: %[[#ROUGH:]] = OpExtInst %[[#]] %[[#]] Fma %[[#EXACT]]
; CORE-NEXT: %[[#THIRD:]] = OpFDiv %[[#]] %[[#ROUGH]]
; CORE-NEXT: %[[#CONTRACTED]] = OpExtInst %[[#]] %[[#]] Fma %[[#THIRD]] %[[#THIRD]]
; CORE-NEXT: %[[#WIDE]] = OpFConvert %[[#]] %[[#CONTRACTED]]
; CORE-NEXT: %[[#QUOTIENT:]] = OpFunctionCall %[[#]] %[[#DIVIDE]] %[[#WIDE]]
; CORE-NEXT: OpFDiv %[[#]] %[[#QUOTIENT]]
; FUSED-NOT: spirv.fma
; FUSED: OpName %[[#EXACT:]] "exact"
; FUSED: OpDecorate %[[#EXACT]] NoContraction
; FUSED: %[[#EXACT]] = OpFmaKHR
; FUSED-NEXT: OpFmaKHR %[[#]] %[[#EXACT]]
define spir_kernel void @k(float %x, double %y, ptr addrspace(1) %out) {
  %exact = call float @llvm.fma.f32(float %x, float %x, float %x)
  %rough = call afn float @llvm.fma.f32(float %exact, float %x, float %x)
  %third = fdiv float %rough, 3.0, !fpmath !{float 2.5}
  %square = fmul contract float %third, %third
  %contracted = fadd contract float %square, %x
  %wide = fpext float %contracted to double
  %quotient = fdiv double %wide, %y
  %near = fdiv afn double %quotient, %y
  store double %near, ptr addrspace(1) %out
  ret void
}
