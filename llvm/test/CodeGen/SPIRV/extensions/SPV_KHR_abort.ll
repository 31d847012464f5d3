; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_KHR_abort -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: not llc -mtriple=spirv64 --spirv-allow-unsafe-traps %s -o - 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: OpAbortKHR needs SPV_KHR_abort
; RUN: sed 's/KHR(float %x/KHR(/;s/KHR(float)/KHR()/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: at least 2 operand(s)

; CHECK: OpCapability AbortKHR
; CHECK-DAG: %[[#ONES:]] = OpConstant %[[#INT:]] 4294967295
; CHECK: OpAbortKHR %[[#INT]] %[[#ONES]]
; CHECK-NEXT: OpFunctionEnd
define spir_func void @trap() {
  call void @llvm.trap()
  unreachable
}

; CHECK: %[[#X:]] = OpFunctionParameter %[[#FLOAT:]]
; CHECK: OpAbortKHR %[[#FLOAT]] %[[#X]]
; CHECK-NEXT: OpFunctionEnd
define spir_func float @message(float %x) {
  call void @__spirv_AbortKHR(float %x)
  br label %next
next:
  ret float %x
}
declare void @__spirv_AbortKHR(float)
