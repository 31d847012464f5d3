; RUN: llc -mtriple=spirv64 %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 %s -o - -filetype=obj | spirv-val %}
; RUN: sed 's/i32 1, i32 2)$/i32 1, i32 9)/' %s | not llc -mtriple=spirv64 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: invalid call of '__spirv_CompositeExtract': the indices must be constants that lead to a part

%barrier = type target("spirv.NamedBarrier")
; CHECK-LABEL: Begin function plain
define spir_func void @plain(i32 %x, float %f, ptr %p, ptr %q, ptr addrspace(4) %g, %barrier %b) {
; CHECK: OpNop
  call void @__spirv_Nop()
; CHECK: OpNot %
  call i32 @__spirv_Not(i32 %x)
; CHECK: OpSNegate %
  call i32 @__spirv_SNegate(i32 %x)
; CHECK: OpCopyObject %
  call ptr @__spirv_CopyObject(ptr %p)
; CHECK: OpLessOrGreater %
  call i1 @__spirv_LessOrGreater(float %f, float %f)
; CHECK: OpBitcast %
  call float @__spirv_Bitcast(i32 %x)
; CHECK: OpPtrEqual %
  call i1 @__spirv_PtrEqual(ptr %p, ptr %q)
; CHECK: OpPtrNotEqual %
  call i1 @__spirv_PtrNotEqual(ptr %p, ptr %q)
; CHECK: OpPtrDiff %
  call i64 @__spirv_PtrDiff(ptr %p, ptr %q)
; CHECK: OpSizeOf %
  call i32 @__spirv_SizeOf(ptr %p)
; CHECK: OpCopyMemory %
  call void @__spirv_CopyMemory(ptr %p, ptr %q)
; CHECK: OpCopyMemorySized %
  call void @__spirv_CopyMemorySized(ptr %p, ptr %q, i32 %x)
; CHECK: OpPtrCastToGeneric %
  call ptr addrspace(4) @__spirv_PtrCastToGeneric(ptr %p)
; CHECK: OpGenericCastToPtr %
  call ptr @__spirv_GenericCastToPtr(ptr addrspace(4) %g)
; CHECK: OpNamedBarrierInitialize %
  call %barrier @__spirv_NamedBarrierInitialize(i32 %x)
; CHECK: OpMemoryNamedBarrier %
  call void @__spirv_MemoryNamedBarrier(%barrier %b, i32 2, i32 272)
; CHECK: OpGroupNonUniformQuadBroadcast %
  call i32 @__spirv_GroupNonUniformQuadBroadcast(i32 3, i32 %x, i32 1)
; CHECK: OpGroupNonUniformQuadSwap %
  call i32 @__spirv_GroupNonUniformQuadSwap(i32 3, i32 %x, i32 1)
  ret void
}
declare void @__spirv_Nop()
declare i32 @__spirv_Not(i32)
declare i32 @__spirv_SNegate(i32)
declare ptr @__spirv_CopyObject(ptr)
declare i1 @__spirv_LessOrGreater(float, float)
declare float @__spirv_Bitcast(i32)
declare i1 @__spirv_PtrEqual(ptr, ptr)
declare i1 @__spirv_PtrNotEqual(ptr, ptr)
declare i64 @__spirv_PtrDiff(ptr, ptr)
declare i32 @__spirv_SizeOf(ptr)
declare void @__spirv_CopyMemory(ptr, ptr)
declare void @__spirv_CopyMemorySized(ptr, ptr, i32)
declare ptr addrspace(4) @__spirv_PtrCastToGeneric(ptr)
declare ptr @__spirv_GenericCastToPtr(ptr addrspace(4))
declare %barrier @__spirv_NamedBarrierInitialize(i32)
declare void @__spirv_MemoryNamedBarrier(%barrier, i32, i32)
declare i32 @__spirv_GroupNonUniformQuadBroadcast(i32, i32, i32)
declare i32 @__spirv_GroupNonUniformQuadSwap(i32, i32, i32)

; CHECK-LABEL: Begin function parts
; CHECK: %[[#PAIR:]] = OpVariable
; CHECK: OpPtrAccessChain %[[#]] %[[#PAIR]] %[[#]] %[[#]] %[[#]]
; CHECK: OpCompositeExtract %[[#]] %[[#]] 2
define spir_func i32 @parts({i8, <3 x i32>} %whole, i32 %i) {
  %pair = alloca {i8, [4 x i32]}
  %p = call ptr @__spirv_AccessChain(ptr %pair, i32 1, i32 %i)
  %x = call i32 @__spirv_CompositeExtract({i8, <3 x i32>} %whole, i32 1, i32 2)
  store i32 %x, ptr %p
  ret i32 %x
}
declare ptr @__spirv_AccessChain(ptr, i32, i32)
declare i32 @__spirv_CompositeExtract({i8, <3 x i32>}, i32, i32)
