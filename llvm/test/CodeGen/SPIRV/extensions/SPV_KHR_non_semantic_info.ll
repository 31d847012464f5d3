; DEFINE: %{llc} = llc -verify-machineinstrs -mtriple=spirv64 -o - %s
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_KHR_non_semantic_info
; RUN: %{on} | FileCheck %s --check-prefixes=CHECK,CUT --implicit-check-not=ForwardRefs
; RUN: %{on},+SPV_KHR_relaxed_extended_instruction | FileCheck %s --check-prefixes=CHECK,WHOLE --implicit-check-not=ForwardRefs
; RUN: %{llc} --spv-emit-nonsemantic-debug-info | FileCheck %s --check-prefixes=CHECK,CUT
; RUN: %{llc} --spirv-ext=+SPV_KHR_relaxed_extended_instruction | FileCheck %s --check-prefix=LINES --implicit-check-not=Debug --implicit-check-not=OpExtension
; RUN: %if spirv-tools %{ %{on} -filetype=obj | spirv-val %}
; RUN: %if spirv-tools %{ %{on},+SPV_KHR_relaxed_extended_instruction -filetype=obj | spirv-val %}
; RUN: %if spirv-tools %{ %{on} -mtriple=spirv64v1.6 -filetype=obj | spirv-val %}
; RUN: %if spirv-tools %{ %{llc} -filetype=obj | spirv-val %}

; LINES-DAG: %[[#main:]] = OpString "/src/main.cl"
; LINES-DAG: %[[#header:]] = OpString "/src/list.h"
; LINES: OpSource {{.*}} %[[#main]]
; LINES: OpLine %[[#main]] 10 0
; LINES-NEXT: OpFunction
; LINES: OpLine %[[#header]] 4 7
; LINES-NEXT: OpIAdd
; LINES-NEXT: OpNoLine
; LINES-NEXT: OpStore
; LINES-NEXT: OpLine %[[#main]] 12 1
; LINES-NEXT: OpReturn

; CHECK: OpExtension "SPV_KHR_non_semantic_info"
; WHOLE: OpExtension "SPV_KHR_relaxed_extended_instruction"
; CHECK: OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
; CHECK-DAG: %[[#text:]] = OpString "1
; CHECK-DAG: %[[#Node:]] = OpString "Node"
; CHECK-DAG: %[[#Next:]] = OpString "next"
; CHECK-DAG: %[[#Inner:]] = OpString "inner"
; CHECK: %[[#first:]] = OpConstant %[[#]] 1{{$}}
; CHECK: %[[#source:]] = OpExtInst %[[#]] %[[#]] DebugSource %[[#]] %[[#text]]
; CHECK: DebugCompilationUnit %[[#]] %[[#]] %[[#source]]
; CUT: %[[#none:]] = OpExtInst %[[#]] %[[#]] DebugInfoNone
; CUT: %[[#pointer:]] = OpExtInst %[[#]] %[[#]] DebugTypePointer %[[#none]]
; WHOLE: %[[#pointer:]] = OpExtInstWithForwardRefsKHR %[[#]] %[[#]] DebugTypePointer %[[#node:]]
; CHECK: %[[#next:]] = OpExtInst %[[#]] %[[#]] DebugTypeMember %[[#Next]] %[[#pointer]]
; CUT: %[[#node:]] = OpExtInst %[[#]] %[[#]] DebugTypeComposite %[[#Node]] {{.*}} %[[#next]]{{$}}
; WHOLE: %[[#node]] = OpExtInst %[[#]] %[[#]] DebugTypeComposite %[[#Node]] {{.*}} %[[#next]]{{$}}
; CHECK: DebugGlobalVariable %[[#]] %[[#node]]
; CHECK: %[[#kernel:]] = OpExtInst %[[#]] %[[#]] DebugFunction
; CHECK: %[[#local:]] = OpExtInst %[[#]] %[[#]] DebugLocalVariable {{.*}} %[[#first]]{{$}}
; CHECK: %[[#inner:]] = OpExtInst %[[#]] %[[#]] DebugFunction %[[#Inner]]
; CHECK: %[[#block:]] = OpExtInst %[[#]] %[[#]] DebugLexicalBlock {{.*}} %[[#inner]]{{$}}
; CHECK: %[[#call:]] = OpExtInst %[[#]] %[[#]] DebugInlinedAt %[[#]] %[[#kernel]]{{$}}
; CHECK: %[[#k:]] = OpFunction
; CHECK: %[[#slot:]] = OpVariable
; CHECK: DebugFunctionDefinition %[[#kernel]] %[[#k]]
; CHECK: DebugDeclare %[[#local]] %[[#slot]]
; CHECK: DebugScope %[[#block]] %[[#call]]
; CHECK: %[[#sum:]] = OpIAdd
; CHECK: DebugValue %[[#]] %[[#sum]]

@head = addrspace(1) global ptr addrspace(1) null, !dbg !4

define spir_kernel void @k(i32 %x) !dbg !10 {
  %slot = alloca i32
  call void @llvm.dbg.declare(metadata ptr %slot, metadata !11, metadata !DIExpression()), !dbg !13
  %sum = add i32 %x, 1, !dbg !16
  call void @llvm.dbg.value(metadata i32 %sum, metadata !17, metadata !DIExpression()), !dbg !16
  ;; What the set cannot say is left out.
  call void @llvm.dbg.value(metadata !DIArgList(i32 %x, i32 %sum), metadata !17, metadata !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_mul, DW_OP_stack_value)), !dbg !16
  store i32 %sum, ptr %slot
  ret void, !dbg !DILocation(line: 12, column: 1, scope: !10)
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!3}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug, globals: !{!4})
!1 = !DIFile(filename: "main.cl", directory: "/src", source: "1\0A2\0A3\0A4\0A5\0A6\0A7\0A8\0A9\0Athe text\0Aline 11\0Aline 12")
!2 = !DIFile(filename: "list.h", directory: "/src")
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !DIGlobalVariableExpression(var: !5, expr: !DIExpression())
!5 = distinct !DIGlobalVariable(name: "head", scope: !0, file: !1, line: 2, type: !6, isDefinition: true)
!6 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Node", file: !2, line: 1, size: 64, elements: !{!7})
!7 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !6, baseType: !8, size: 64)
!8 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !6, size: 64, dwarfAddressSpace: 1)
!9 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!10 = distinct !DISubprogram(name: "k", file: !1, line: 10, type: !DISubroutineType(types: !{null, !9}), unit: !0, spFlags: DISPFlagDefinition)
!11 = !DILocalVariable(name: "slot", arg: 1, scope: !10, file: !1, line: 11, type: !9)
!13 = distinct !DILocation(line: 11, column: 3, scope: !10)
!14 = distinct !DISubprogram(name: "inner", file: !2, line: 3, unit: !0, spFlags: DISPFlagDefinition)
!15 = distinct !DILexicalBlock(scope: !14, file: !2, line: 4, column: 2)
!16 = !DILocation(line: 4, column: 7, scope: !15, inlinedAt: !13)
!17 = !DILocalVariable(name: "odd", scope: !15, file: !2, line: 4, type: !DIStringType(name: "string"))
