; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_debug_module,+SPV_KHR_non_semantic_info -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: llc -mtriple=spirv64 --spirv-ext=+SPV_KHR_non_semantic_info %s -o - | FileCheck %s --check-prefix=OFF --implicit-check-not=Module
; OFF: DebugFunction

; CHECK: OpCapability DebugInfoModuleINTEL
; CHECK-DAG: %[[#NAME:]] = OpString "shapes"
; CHECK-DAG: %[[#PATH:]] = OpString "include"
; CHECK-DAG: %[[#LINE:]] = OpConstant %[[#]] 77
; CHECK: %[[#UNIT:]] = OpExtInst {{.*}} DebugCompilationUnit
; CHECK: %[[#MODULE:]] = OpExtInst {{.*}} DebugModuleINTEL %[[#NAME]] %[[#]] %[[#LINE]] %[[#UNIT]] %[[#]] %[[#PATH]] %[[#]] 1
; CHECK: DebugFunction {{.*}} %[[#MODULE]]
define spir_kernel void @k() !dbg !3 {
  ret void, !dbg !DILocation(line: 1, scope: !3)
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.f90", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "k", scope: !4, file: !1, type: !DISubroutineType(types: !{null}), unit: !0, spFlags: DISPFlagDefinition)
!4 = !DIModule(scope: !0, name: "shapes", includePath: "include", file: !1, line: 77, isDecl: true)
