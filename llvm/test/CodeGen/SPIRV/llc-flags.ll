; There is no machine code, but the flags that are about it are still taken.
; RUN: llc -mtriple=spirv64 %s -o %t.text
; RUN: llc -mtriple=spirv64 -verify-machineinstrs -fast-isel -regalloc=fast -mcpu=generic \
; RUN:   -relocation-model=static -asm-show-inst -compile-twice %s -o - | diff - %t.text
; RUN: llc -mtriple=spirv64 -filetype=null %s -o - | count 0
; RUN: FileCheck %s --check-prefix=VERBOSE <%t.text
; RUN: llc -mtriple=spirv64 -asm-verbose=false %s -o - | FileCheck %s --check-prefix=TERSE
; RUN: llc -mtriple=spirv64 -stop-after=finalize-isel %s -o %t.mir
; RUN: llc -mtriple=spirv64 -run-pass=none %t.mir -o - | FileCheck %s --check-prefix=MIR

; VERBOSE: OpFunction {{.*}} ; -- Begin function k
; TERSE: OpFunction %[[#]] None %[[#]]{{$}}
; MIR: name: k
define spir_kernel void @k() {
  ret void
}
