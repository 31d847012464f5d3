;; The callee of an indirect call changes only its copy.
; RUN: llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_function_pointers %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_function_pointers %s -o - -filetype=obj | spirv-val %}
; EXECUTE-WITH: SPV_INTEL_function_pointers
; EXECUTE: 5 9 19

; CHECK-DAG: OpName %[[#forwarder:]] "sum.indirect"
; CHECK-DAG: OpName %[[#p:]] "p"
; CHECK: OpDecorate %[[#p]] FuncParamAttr ByVal
; CHECK-NOT: ByVal
; CHECK: OpConstantFunctionPointerINTEL %[[#]] %[[#forwarder]]
%pair = type { i64, i64 }
;; As a C++ class has for its virtual functions.
@table = addrspace(1) constant [2 x ptr addrspace(4)] [ptr addrspace(4) null, ptr addrspace(4) addrspacecast (ptr @sum to ptr addrspace(4))]

define spir_func i64 @sum(ptr byval(%pair) align 8 %p) noinline {
  %second = getelementptr %pair, ptr %p, i64 0, i32 1
  %a = load i64, ptr %p
  %b = load i64, ptr %second
  store volatile i64 0, ptr %p
  %r = add i64 %a, %b
  ret i64 %r
}

define spir_func i64 @test(i64 %a, i64 %b) {
  %pair = alloca %pair, align 8
  %second = getelementptr %pair, ptr %pair, i64 0, i32 1
  store i64 %a, ptr %pair
  store i64 %b, ptr %second
  %slot = getelementptr ptr addrspace(4), ptr addrspace(1) @table, i64 1
  %f = load volatile ptr addrspace(4), ptr addrspace(1) %slot
  %sum = call spir_func addrspace(4) i64 %f(ptr byval(%pair) align 8 %pair)
  %kept = load i64, ptr %pair
  %r = add i64 %sum, %kept
  ret i64 %r
}
