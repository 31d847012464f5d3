; Each thread of ESIMD has its own copy of a variable in address space 0. The
; extension brings the controls of floats with it.
; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_vector_compute -o - %s
; RUN: %{llc} | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} -filetype=obj | spirv-dis | FileCheck %s --check-prefix=BINARY %}
; BINARY: OpTypeBufferSurfaceINTEL ReadWrite

; CHECK-DAG: OpName %[[#OWN:]] "own"
; CHECK-DAG: OpName %[[#F:]] "f"
; CHECK-DAG: OpDecorate %[[#OWN]] VectorComputeVariableINTEL
; CHECK-DAG: OpDecorate %[[#F]] FunctionRoundingModeINTEL 32 RTP
; CHECK-DAG: OpDecorate %[[#F]] FunctionDenormModeINTEL 64 Preserve
; CHECK-DAG: %[[#SURFACE:]] = OpTypeBufferSurfaceINTEL ReadWrite
; CHECK-DAG: %[[#OWN]] = OpVariable %[[#]] Private
; CHECK: OpFunctionParameter %[[#SURFACE]]
; CHECK: OpStore %[[#OWN]]
@own = internal global i32 1 "VCGlobalVariable"

define spir_func void @f(target("spirv.BufferSurfaceINTEL", 2) %buffer) "VCFunction" "VCFloatControl"="1105" {
  store i32 2, ptr @own
  ret void
}
