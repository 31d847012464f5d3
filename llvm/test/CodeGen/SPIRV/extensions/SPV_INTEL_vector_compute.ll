; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_vector_compute -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension
; OFF: error: in function 'k': "VCFunction" needs {{.*}}add --spirv-ext=+SPV_INTEL_vector_compute
; RUN: sed 's/"512"/"much"/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: invalid "VCSLMSize": expected a number

; CHECK-DAG: OpCapability VectorComputeINTEL
; CHECK: OpExtension "SPV_INTEL_vector_compute"
; CHECK: OpEntryPoint Kernel %[[#K:]] "k"
; CHECK-DAG: OpExecutionMode %[[#K]] SharedLocalMemorySizeINTEL 512
; CHECK-DAG: OpExecutionMode %[[#K]] NamedBarrierCountINTEL 3
; CHECK-DAG: OpName %[[#KIND:]] "kind"
; CHECK-DAG: OpName %[[#HELPER:]] "helper"
; CHECK-DAG: OpName %[[#ONE:]] "one"
; CHECK-DAG: OpName %[[#OFFSET:]] "offset"
; CHECK-DAG: OpDecorate %[[#K]] VectorComputeFunctionINTEL
; CHECK-DAG: OpDecorate %[[#KIND]] FuncParamIOKindINTEL 1
; CHECK-DAG: OpDecorate %[[#KIND]] MediaBlockIOINTEL
; CHECK-DAG: OpDecorate %[[#HELPER]] StackCallINTEL
; CHECK-DAG: OpDecorate %[[#HELPER]] SIMTCallINTEL 8
; CHECK-DAG: OpDecorate %[[#HELPER]] VectorComputeCallableFunctionINTEL
; CHECK-DAG: OpDecorate %[[#HELPER]] SingleElementVectorINTEL
; CHECK-DAG: OpDecorate %[[#ONE]] SingleElementVectorINTEL
; CHECK-DAG: OpDecorate %[[#OFFSET]] VectorComputeVariableINTEL
; CHECK-DAG: OpDecorate %[[#OFFSET]] GlobalVariableOffsetINTEL 64
; CHECK-DAG: OpDecorate %[[#OFFSET]] Volatile
@offset = addrspace(1) global i32 0 "VCGlobalVariable" "VCVolatile" "VCByteOffset"="64"

define internal spir_kernel void @k(i32 "VCArgumentIOKind"="1" "VCMediaBlockIO" %kind) "VCFunction" "VCSLMSize"="512" "VCNamedBarrierCount"="3" {
  ret void
}

define internal spir_func "VCSingleElementVector"="0" i32 @helper(i32 "VCSingleElementVector"="0" %one) "VCFunction" "VCStackCall" "VCCallable" "VCSIMTCall"="8" {
  ret i32 %one
}
