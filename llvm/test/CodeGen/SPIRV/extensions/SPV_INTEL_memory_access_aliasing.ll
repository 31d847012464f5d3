; RUN: split-file %s %t
; DEFINE: %{llc} = llc -verify-machineinstrs -mtriple=spirv64 -o -
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_INTEL_memory_access_aliasing
; RUN: %{on} %t/good.ll | FileCheck %s --implicit-check-not=OpAlias --implicit-check-not=OpDecorateId
; RUN: %if spirv-tools %{ %{on} %t/good.ll -filetype=obj | spirv-val %}
; RUN: %{llc} %t/good.ll 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=INTEL --implicit-check-not=warning
; RUN: not %{on} %t/bad.ll 2>&1 | FileCheck %s --check-prefix=BAD

;--- good.ll
; CHECK: OpCapability MemoryAccessAliasingINTEL
; CHECK: OpExtension "SPV_INTEL_memory_access_aliasing"
; CHECK: %[[#domain:]] = OpAliasDomainDeclINTEL
; CHECK: %[[#a:]] = OpAliasScopeDeclINTEL %[[#domain]]
; CHECK: %[[#first:]] = OpAliasScopeListDeclINTEL %[[#a]]{{$}}
; CHECK: %[[#b:]] = OpAliasScopeDeclINTEL %[[#domain]]
; CHECK: %[[#second:]] = OpAliasScopeListDeclINTEL %[[#b]]{{$}}
; CHECK: %[[#both:]] = OpAliasScopeListDeclINTEL %[[#a]] %[[#b]]{{$}}
; CHECK: OpDecorateId %[[#call:]] AliasScopeINTEL %[[#first]]
; CHECK: OpDecorateId %[[#call]] NoAliasINTEL %[[#second]]
; CHECK: OpDecorateId %[[#add:]] NoAliasINTEL %[[#both]]
; CHECK: OpDecorateId %[[#swap:]] AliasScopeINTEL %[[#both]]
; CHECK: OpLoad %[[#]] %[[#]] Aligned|AliasScopeINTELMask|NoAliasINTELMask 4 %[[#first]] %[[#second]]
; CHECK: OpStore %[[#]] %[[#]] Aligned|NoAliasINTELMask 4 %[[#first]]
; CHECK: OpCopyMemorySized %[[#]] %[[#]] %[[#]] Aligned|AliasScopeINTELMask 1 %[[#both]]
; CHECK: %[[#call]] = OpFunctionCall
; CHECK: %[[#add]] = OpAtomicIAdd
; CHECK: %[[#swap]] = OpAtomicCompareExchange
; OFF: OpLoad %[[#]] %[[#]] Aligned 4{{$}}
define spir_kernel void @k(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  call void @llvm.experimental.noalias.scope.decl(metadata !3)
  %x = load i32, ptr addrspace(1) %p, !alias.scope !3, !noalias !4
  store i32 %x, ptr addrspace(1) %q, !alias.scope !{}, !noalias !3
  call void @llvm.memcpy(ptr addrspace(1) %p, ptr addrspace(1) %q, i64 8, i1 false), !alias.scope !5
  call spir_func void @callee(), !alias.scope !3, !noalias !4
  atomicrmw add ptr addrspace(1) %p, i32 1 monotonic, !noalias !5
  cmpxchg ptr addrspace(1) %p, i32 1, i32 2 monotonic monotonic, !alias.scope !5
  ret void
}
declare spir_func void @callee()
!0 = distinct !{!0, !"domain"}
!1 = distinct !{!1, !0, !"named"}
!2 = !{!"by string", !0}
!3 = !{!1}
!4 = !{!2}
!5 = !{!1, !2}

;--- bad.ll
; BAD: error: in function 'f': invalid call of '__spirv_Load': {{.*}} must have no alias list; use !alias.scope and !noalias
define spir_func void @f(ptr %p) {
  call spir_func i32 @__spirv_Load(ptr %p, i32 65536, i32 1)
  ret void
}
declare spir_func i32 @__spirv_Load(ptr, i32, i32)
