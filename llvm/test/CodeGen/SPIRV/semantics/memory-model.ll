;; Fences and ordered atomics name the memories that they order, and have the
;; scopes and orders that OpenCL allows.
; RUN: llc -mtriple=spirv64 %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 %s -o - -filetype=obj | spirv-val %}

; CHECK-DAG: %[[#int:]] = OpTypeInt 32 0
; CHECK-DAG: %[[#zero:]] = OpConstant %[[#int]] 0{{$}}
; CHECK-DAG: %[[#device:]] = OpConstant %[[#int]] 1{{$}}
; CHECK-DAG: %[[#group:]] = OpConstant %[[#int]] 2{{$}}
; CHECK-DAG: %[[#item:]] = OpConstant %[[#int]] 4{{$}}
; CHECK-DAG: %[[#acquireGlobal:]] = OpConstant %[[#int]] 514{{$}}
; CHECK-DAG: %[[#releaseGlobal:]] = OpConstant %[[#int]] 516{{$}}
; CHECK-DAG: %[[#releaseAll:]] = OpConstant %[[#int]] 772{{$}}
; CHECK-DAG: %[[#bothAll:]] = OpConstant %[[#int]] 776{{$}}
; CHECK-DAG: %[[#totalAll:]] = OpConstant %[[#int]] 784{{$}}

define spir_func void @instructions(ptr addrspace(1) %p) {
; CHECK: OpMemoryBarrier %[[#zero]] %[[#bothAll]]
  fence acq_rel
; CHECK: OpMemoryBarrier %[[#item]] %[[#releaseAll]]
  fence syncscope("singlethread") release
; CHECK: OpAtomicStore %[[#p:]] %[[#zero]] %[[#releaseAll]]
  store atomic i32 1, ptr addrspace(1) %p release, align 4
; CHECK: OpAtomicIAdd %[[#int]] %[[#p]] %[[#zero]] %[[#zero]]
  atomicrmw add ptr addrspace(1) %p, i32 7 monotonic
; CHECK: OpAtomicIAdd %[[#int]] %[[#p]] %[[#group]] %[[#zero]]
  atomicrmw add ptr addrspace(1) %p, i32 7 syncscope("singlethread") monotonic
; CHECK: OpAtomicIAdd %[[#int]] %[[#p]] %[[#device]] %[[#totalAll]]
  atomicrmw add ptr addrspace(1) %p, i32 7 syncscope("device") seq_cst
  ret void
}

define spir_func void @builtins(ptr addrspace(1) %p, ptr addrspace(4) %any) {
; CHECK: OpAtomicIIncrement %[[#int]] %[[#p:]] %[[#device]] %[[#zero]]
  call spir_func i32 @_Z10atomic_incPU3AS1Vi(ptr addrspace(1) %p)
; CHECK: OpAtomicLoad %[[#int]] %[[#]] %[[#device]] %[[#totalAll]]
  call spir_func i32 @_Z11atomic_loadPU3AS4VU7_Atomici(ptr addrspace(4) %any)
;; The order is acq_rel, and the scope the work-item.
; CHECK: OpAtomicLoad %[[#int]] %[[#p]] %[[#group]] %[[#acquireGlobal]]
  call spir_func i32 @_Z20atomic_load_explicitPU3AS1VU7_Atomici12memory_order12memory_scope(ptr addrspace(1) %p, i32 4, i32 0)
; CHECK: OpAtomicStore %[[#p]] %[[#group]] %[[#releaseGlobal]]
  call spir_func void @__spirv_AtomicStore(ptr addrspace(1) %p, i32 4, i32 520, i32 7)
; CHECK: OpAtomicCompareExchange %[[#int]] %[[#p]] %[[#device]] %[[#]] %[[#acquireGlobal]]
  call spir_func i32 @__spirv_AtomicCompareExchange(ptr addrspace(1) %p, i32 1, i32 520, i32 520, i32 7, i32 7)
  ret void
}

declare spir_func i32 @_Z10atomic_incPU3AS1Vi(ptr addrspace(1))
declare spir_func i32 @_Z11atomic_loadPU3AS4VU7_Atomici(ptr addrspace(4))
declare spir_func i32 @_Z20atomic_load_explicitPU3AS1VU7_Atomici12memory_order12memory_scope(ptr addrspace(1), i32, i32)
declare spir_func void @__spirv_AtomicStore(ptr addrspace(1), i32, i32, i32)
declare spir_func i32 @__spirv_AtomicCompareExchange(ptr addrspace(1), i32, i32, i32, i32, i32)
