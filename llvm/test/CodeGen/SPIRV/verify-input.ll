; A broken module is an error, and broken debug information is left out.

; RUN: split-file %s %t && rm -f %t/out.spv
; RUN: not llc -mtriple=spirv64 -filetype=obj %t/code.ll -o %t/out.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=CODE --implicit-check-not="LLVM ERROR"
; RUN: not test -e %t/out.spv
; RUN: llc -mtriple=spirv64 %t/debug.ll -o - 2>&1 \
; RUN:   | FileCheck %s --check-prefixes=DEBUG,DROPPED --implicit-check-not=OpLine
; RUN: sed 's/i32 3}/i32 1}/' %t/debug.ll | llc -mtriple=spirv64 -o - 2>&1 \
; RUN:   | FileCheck %s --check-prefixes=OLD,DROPPED --implicit-check-not=OpLine

; CODE: Only PHI nodes may reference their own value
; CODE: error: {{.*}}input module cannot be verified
; DEBUG: warning: ignoring invalid debug info
; OLD: warning: ignoring debug info with an invalid version (1)
; DROPPED: OpReturn

;--- code.ll
define spir_kernel void @k() {
  %x = add i32 %x, 1
  ret void
}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}

;--- debug.ll
define spir_kernel void @k() !dbg !1 {
  ret void, !dbg !DILocation(line: 2, scope: !1)
}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DISubprogram(name: "k", spFlags: DISPFlagDefinition)
