; A variable that is read at two widths becomes an array of the narrower.
; RUN: opt -mtriple=spirv1.6-unknown-vulkan1.3-compute -passes=spirv-resolve-metadata,spirv-prepare-globals,spirv-lower-builtins,spirv-resolve-pointers -S %s | FileCheck %s

; CHECK: @v = internal addrspace(3) global [4 x i32] undef
; CHECK: call ptr addrspace(3) @llvm.spv.op.AccessChain{{.*}}(ptr addrspace(3) @v, i32 1)
; CHECK-NEXT: store i32 7
@v = internal addrspace(3) global [2 x i64] undef

define void @f() {
  %p = getelementptr i8, ptr addrspace(3) @v, i32 4
  store i32 7, ptr addrspace(3) %p
  ret void
}
