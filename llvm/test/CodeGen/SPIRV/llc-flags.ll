; There is no machine code, but the flags that are about it are still taken.
; RUN: llc -mtriple=spirv64 %s -o %t.text
; RUN: llc -mtriple=spirv64 -verify-machineinstrs -fast-isel -regalloc=fast -mcpu=generic \
; RUN:   -relocation-model=static -asm-show-inst -compile-twice %s -o - | diff - %t.text
; RUN: llc -mtriple=spirv64 -filetype=null %s -o - | count 0
; RUN: llc -mtriple=spirv64 -show-mc-encoding %s -o - | FileCheck %s --check-prefix=ENCODING
; RUN: llc -mtriple=spirv64 -asm-verbose=false %s -o - | FileCheck %s --check-prefix=TERSE
; RUN: llc -mtriple=spirv64 -stop-after=finalize-isel %s -o %t.mir
; RUN: llc -mtriple=spirv64 -run-pass=none %t.mir -o - | FileCheck %s --check-prefix=MIR

; ENCODING: OpCapability Kernel ; encoding: [0x11,0x00,0x02,0x00,0x06,0x00,0x00,0x00]
; ENCODING: OpFunction {{.*}} ; -- Begin function k
; TERSE: OpFunction %[[#]] None %[[#]]{{$}}
; MIR: name: k
define spir_kernel void @k() {
  ret void
}
