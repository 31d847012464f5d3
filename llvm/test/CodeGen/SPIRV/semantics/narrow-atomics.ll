;; Atomics on 8 and 16 bits change their part of a word, and no other.
; RUN: llc -mtriple=spirv64 %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 %s -o - -filetype=obj | spirv-val %}
; EXECUTE: 0 1 0x0005FF0100001000
; EXECUTE: 0x8070605040302010 0xF0 0x8070FF4040301010
; EXECUTE: -1 2 0x0005FF01FFFF0FFF

;; The three bytes are padded to a word.
; CHECK: %[[#int:]] = OpTypeInt 32 0
; CHECK: OpTypeStruct %[[#]] %[[#]]{{$}}
; CHECK-NOT: OpAtomic{{(IAdd|ISub|SMax|Exchange|Store)}}
; CHECK-COUNT-6: OpAtomicCompareExchange %[[#int]]
; CHECK-NOT: OpAtomic{{(IAdd|ISub|SMax|Exchange|Store)}}
@bytes = internal addrspace(1) global [8 x i8] zeroinitializer, align 8
@short = internal addrspace(1) global [3 x i8] zeroinitializer

define spir_func i64 @test(i64 %a, i64 %b) {
  store i64 %a, ptr addrspace(1) @bytes
  %byte = trunc i64 %b to i8
  %at1 = getelementptr i8, ptr addrspace(1) @bytes, i64 1
  %at4 = getelementptr i8, ptr addrspace(1) @bytes, i64 4
  %at5 = getelementptr i8, ptr addrspace(1) @bytes, i64 5
  %at6 = getelementptr i8, ptr addrspace(1) @bytes, i64 6
  %last = getelementptr i8, ptr addrspace(1) @short, i64 2
  store atomic i8 16, ptr addrspace(1) %last release, align 1
  %sixteen = load atomic i8, ptr addrspace(1) %last acquire, align 1
  %is.odd = icmp slt i8 %byte, 0
  %step = select i1 %is.odd, i8 -16, i8 %sixteen
  atomicrmw add ptr addrspace(1) %at1, i8 %step monotonic
  call spir_func i8 @__spirv_AtomicIAdd(ptr addrspace(1) %at4, i32 1, i32 0, i8 %byte)
  atomicrmw nand ptr addrspace(1) %at5, i8 0 seq_cst
  cmpxchg ptr addrspace(1) %at6, i16 0, i16 5 acq_rel acquire
  cmpxchg ptr addrspace(1) %at6, i16 -1, i16 5 acq_rel acquire
  %r = load i64, ptr addrspace(1) @bytes
  ret i64 %r
}

declare spir_func i8 @__spirv_AtomicIAdd(ptr addrspace(1), i32, i32, i8)
