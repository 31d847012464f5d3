; What LLVM 19 does not have. test/test_newer_ir.py runs what computes a value.
; REQUIRES: llvm-22
; RUN: llc %s -o - | FileCheck %s --implicit-check-not=llvm.

target triple = "spirv64"

; CHECK-DAG: OpDecorate %[[#GROUP:]] BuiltIn WorkgroupId
; CHECK-DAG: OpDecorate %[[#LANE:]] BuiltIn SubgroupLocalInvocationId
; CHECK-DAG: %[[#I64:]] = OpTypeInt 64 0
; CHECK-DAG: %[[#SIZES:]] = OpTypeVector %[[#I64]] 3

; CHECK: OpSpecConstantOp %[[#I64]] 117 %[[#]]
@target = addrspace(1) global i32 0
@address = addrspace(1) global i64 ptrtoaddr (ptr addrspace(1) @target to i64)

; CHECK-LABEL: Begin function ids
; CHECK: %[[#IDS:]] = OpLoad %[[#SIZES]] %[[#GROUP]]
; CHECK: OpCompositeExtract %[[#I64]] %[[#IDS]] 1
; CHECK: OpLoad %[[#]] %[[#LANE]]
; CHECK: OpGenericCastToPtrExplicit %[[#]] %[[#]] Workgroup
; CHECK: OpConvertPtrToU %[[#I64]]
; CHECK: OpControlBarrier
define spir_func i64 @ids(ptr addrspace(4) %p) {
  %group = call i32 @llvm.spv.group.id.i32(i32 1)
  %lane = call i32 @llvm.spv.subgroup.local.invocation.id()
  %local = call ptr addrspace(3) @llvm.spv.generic.cast.to.ptr.explicit.p3(ptr addrspace(4) %p)
  %address = ptrtoaddr ptr addrspace(3) %local to i64
  call void (...) @llvm.fake.use(i32 %group, i32 %lane)
  call void @llvm.reloc.none(metadata !"symbol")
  call void @llvm.spv.group.memory.barrier.with.group.sync()
  ret i64 %address
}

; CHECK-LABEL: Begin function masked
; CHECK: %[[#SLOT:]] = OpVariable
; CHECK: OpLifetimeStart %[[#SLOT]], 0
; CHECK: OpLoad {{.*}} Aligned 1{{$}}
; CHECK: OpStore {{.*}} Aligned 2{{$}}
; CHECK: OpLifetimeStop %[[#SLOT]], 0
define spir_func void @masked(ptr addrspace(1) %p, <2 x i1> %mask) {
  %slot = alloca <2 x i32>
  call void @llvm.lifetime.start.p0(ptr %slot)
  %v = call <2 x i32> @llvm.masked.load.v2i32.p1(ptr addrspace(1) align 1 %p, <2 x i1> %mask, <2 x i32> splat (i32 4))
  call void @llvm.masked.store.v2i32.p0(<2 x i32> %v, ptr align 2 %slot, <2 x i1> %mask)
  call void @llvm.lifetime.end.p0(ptr %slot)
  ret void
}

; A function of spirv64-intel is in address space 9.
; RUN: echo 'target datalayout = "e-P9" define spir_func ptr addrspace(9) @f(ptr addrspace(9) %g) { call void %g() ret ptr addrspace(9) @f }' | \
; RUN:   llc -mtriple=spirv64-intel | FileCheck %s --check-prefix=CODE
; CODE: OpConstantFunctionPointerINTEL
; CODE: OpFunctionPointerCallINTEL
