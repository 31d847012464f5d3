; A pass that is run alone says what it needs, and which pass brings that about.
; RUN: split-file %s %t
; DEFINE: %{opt} = not opt -mtriple=spirv64 -disable-output
; RUN: %{opt} -passes=spirv-isel %t/dead.ll 2>&1 | FileCheck %s --check-prefix=DEAD
; RUN: %{opt} -passes=spirv-relocate-globals %t/alias.ll 2>&1 | FileCheck %s --check-prefix=ALIAS
; RUN: %{opt} -passes=spirv-lower-intrinsics %t/call.ll 2>&1 | FileCheck %s --check-prefix=CALL
; RUN: %{opt} -passes=spirv-legalize-operations %t/atomic.ll 2>&1 | FileCheck %s --check-prefix=ATOMIC
; RUN: %{opt} -passes=emit-intrinsics %t/odd.ll 2>&1 | FileCheck %s --check-prefix=ODD
; RUN: not llc -mtriple=spirv64 -start-before=spirv-isel %t/odd.ll -o %t/out 2>&1 | FileCheck %s --check-prefix=ODD
; RUN: not test -e %t/out
; RUN: %{opt} -passes=spirv-structurize %t/odd.ll 2>&1 | FileCheck %s --check-prefix=FOREIGN

; DEAD: error: spirv-isel needs that every block is reachable{{.*}}; run spirv-lower-rare-intrinsics first
; ALIAS: error: spirv-relocate-globals needs that there is no alias{{.*}}; run spirv-prepare-globals first
; CALL: error: spirv-lower-intrinsics needs that each call of llvm.spv.op fits its instruction
; ATOMIC: error: spirv-legalize-operations needs that each atomic {{.*}}; run spirv-expand-operations first
; ODD: needs that all arithmetic is on types that the target has; run spirv-legalize-operations first
; FOREIGN: error: spirv-structurize is no pass for this target

;--- dead.ll
define void @f() {
  ret void
dead:
  ret void
}
;--- alias.ll
@a = global i32 0
@b = alias i32, ptr @a
;--- call.ll
define i32 @f(float %x) {
  %r = call i32 @llvm.spv.op.IAdd(float %x)
  ret i32 %r
}
declare i32 @llvm.spv.op.IAdd(float)
;--- atomic.ll
define void @f(ptr %p) {
  %r = atomicrmw nand ptr %p, i32 1 monotonic
  ret void
}
;--- odd.ll
define i13 @f(i13 %a) {
  %r = add i13 %a, %a
  ret i13 %r
}
