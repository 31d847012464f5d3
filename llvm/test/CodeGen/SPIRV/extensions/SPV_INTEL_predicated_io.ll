; RUN: split-file %s %t
; DEFINE: %{llc} = llc -verify-machineinstrs -mtriple=spirv64 -o -
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_INTEL_predicated_io
; RUN: %{on} %t/good.ll | FileCheck %s
; RUN: %if spirv-tools %{ %{on} %t/good.ll -filetype=obj | spirv-val %}
; RUN: %{llc} %t/good.ll | FileCheck %s --check-prefix=OFF --implicit-check-not=INTEL
; RUN: %if spirv-tools %{ %{llc} %t/good.ll -filetype=obj | spirv-val %}
; RUN: not %{on} %t/bad.ll 2>&1 | FileCheck %s --check-prefix=BAD

;--- good.ll
; CHECK: OpCapability PredicatedIOINTEL
; CHECK: OpExtension "SPV_INTEL_predicated_io"
; CHECK: %[[#p:]] = OpFunctionParameter
; CHECK: %[[#c:]] = OpFunctionParameter
; CHECK: %[[#other:]] = OpFunctionParameter %[[#type:]]
; CHECK: %[[#x:]] = OpPredicatedLoadINTEL %[[#type]] %[[#p]] %[[#c]] %[[#other]]{{$}}
; CHECK: OpPredicatedStoreINTEL %[[#p]] %[[#x]] %[[#c]] Aligned|Nontemporal 4{{$}}
; OFF: %[[#p:]] = OpFunctionParameter
; OFF: %[[#c:]] = OpFunctionParameter
; OFF: %[[#other:]] = OpFunctionParameter %[[#type:]]
; OFF: OpBranchConditional %[[#c]] %[[#then:]]
; OFF: %[[#loaded:]] = OpLoad %[[#type]] %[[#p]]
; OFF: %[[#x:]] = OpPhi %[[#type]] %[[#loaded]] %[[#then]] %[[#other]]
; OFF: OpBranchConditional %[[#c]]
; OFF: OpStore %[[#p]] %[[#x]] Aligned|Nontemporal 4{{$}}
define spir_func void @f(ptr addrspace(1) %p, i1 %c, <2 x float> %other) {
  %x = call spir_func <2 x float> @__spirv_PredicatedLoadINTEL(ptr addrspace(1) %p, i1 %c, <2 x float> %other)
  call spir_func void @__spirv_PredicatedStoreINTEL(ptr addrspace(1) %p, <2 x float> %x, i1 %c, i32 6, i32 4)
  ret void
}
declare spir_func <2 x float> @__spirv_PredicatedLoadINTEL(ptr addrspace(1), i1, <2 x float>)
declare spir_func void @__spirv_PredicatedStoreINTEL(ptr addrspace(1), <2 x float>, i1, i32, i32)

;--- bad.ll
; BAD-DAG: error: {{.*}} for OpPredicatedLoadINTEL, operand 3 is 'float', but must have the type of the result, 'i32'
; BAD-DAG: error: {{.*}} for OpPredicatedStoreINTEL, operand 4 is 'i32', but must not ask for a volatile access
; BAD-DAG: error: {{.*}} for OpPredicatedStoreINTEL, operand 4 is 'i32', but must be an integer constant
define spir_func void @f(ptr addrspace(1) %p, i1 %c, i32 %x) {
  call spir_func i32 @__spirv_PredicatedLoadINTEL(ptr addrspace(1) %p, i1 %c, float 0.0)
  call spir_func void @__spirv_PredicatedStoreINTEL(ptr addrspace(1) %p, i32 %x, i1 %c, i32 1)
  call spir_func void @__spirv_PredicatedStoreINTEL(ptr addrspace(1) %p, i32 %x, i1 %c, i32 %x)
  ret void
}
declare spir_func i32 @__spirv_PredicatedLoadINTEL(ptr addrspace(1), i1, float)
declare spir_func void @__spirv_PredicatedStoreINTEL(ptr addrspace(1), i32, i1, i32)
