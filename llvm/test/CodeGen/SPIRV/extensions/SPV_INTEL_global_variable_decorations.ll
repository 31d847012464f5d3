;; spirv-val does not know this draft, so the words are checked.
; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_global_variable_decorations -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %{llc} %s -filetype=obj | od -An -v -tu4 | xargs | FileCheck %s --check-prefix=WORDS
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: error: in variable 'counter': Decoration HostAccessINTEL needs SPV_INTEL_global_variable_decorations
; RUN: sed 's/i32 6147, i32 2/i32 6147, i32 4/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: operand 1 of HostAccessINTEL is 4, but must be from 0 to 3

; CHECK: OpCapability GlobalVariableDecorationsINTEL
; CHECK: OpExtension "SPV_INTEL_global_variable_decorations"
; CHECK: OpDecorate %[[#COUNTER:]] HostAccessINTEL 2 "abc"
; CHECK: OpDecorate %[[#COUNTER]] InitModeINTEL 1
; CHECK: OpDecorate %[[#COUNTER]] ImplementInCSRINTEL 0
; WORDS: 131089 6146
; WORDS-SAME: 327751 [[#ID:]] 6147 2 6513249
; WORDS-SAME: 262215 [[#ID]] 6148 1 262215 [[#ID]] 6149 0
@counter = addrspace(1) global i32 0, !spirv.Decorations !{!{i32 6147, i32 2, !"abc"}, !{i32 6148, i32 1}, !{i32 6149, i32 0}}
