; DEFINE: %{llc} = llc -mtriple=spirv64 -o - %s
; RUN: %{llc} --spirv-preserve-auxdata | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} --spirv-preserve-auxdata -filetype=obj | spirv-val %}
; RUN: %{llc} --spirv-ext=+SPV_KHR_non_semantic_info | FileCheck %s --check-prefix=OFF --implicit-check-not=AuxData
; OFF: OpEntryPoint

; CHECK: OpExtension "SPV_KHR_non_semantic_info"
; CHECK: OpExtInstImport "NonSemantic.AuxData"
; CHECK-DAG: %[[#KEY:]] = OpString "key"
; CHECK-DAG: %[[#VALUE:]] = OpString "value"
; CHECK-DAG: %[[#NOTE:]] = OpString "note"
; CHECK-DAG: %[[#TEXT:]] = OpString "text"
; CHECK-DAG: %[[#FLAG:]] = OpString "flag"
; CHECK-DAG: OpName %[[#K:]] "k"
; CHECK-DAG: OpName %[[#G:]] "g"
; CHECK-DAG: %[[#SEVEN:]] = OpConstant %[[#]] 7
;; They follow the functions, since such an instruction cannot refer forward.
; CHECK: FunctionAttribute %[[#K]] %[[#KEY]] %[[#VALUE]]{{$}}
; CHECK-NEXT: FunctionMetadata %[[#K]] %[[#NOTE]] %[[#SEVEN]] %[[#TEXT]]{{$}}
; CHECK-NEXT: GlobalVariableAttribute %[[#G]] %[[#FLAG]]{{$}}
; CHECK-NOT: OpFunction
@g = addrspace(1) global i32 0 "flag"

define spir_kernel void @k() "key"="value" !note !{i32 7, !"text"} !nested !{!{}} {
  ret void
}
