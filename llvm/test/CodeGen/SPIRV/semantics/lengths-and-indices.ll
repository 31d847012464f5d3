;; A length is unsigned and an index signed, whatever their widths.
; RUN: llc -mtriple=spirv64 %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 %s -o - -filetype=obj | spirv-val %}
; EXECUTE: 5 0 4
; EXECUTE: 5 1 9

; CHECK: %[[#minus:]] = OpConstant %[[#]] 18446744073709551615
;; 67 is OpPtrAccessChain.
; CHECK: OpSpecConstantOp %[[#]] 67 %[[#]] %[[#minus]]
; CHECK-COUNT-2: OpCopyMemorySized
; CHECK-NOT: OpCopyMemorySized
@array = addrspace(1) global [16 x i8] zeroinitializer
@before = addrspace(1) global ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @array, i3 -1)
@both = addrspace(1) global <2 x ptr addrspace(1)> getelementptr (i32, ptr addrspace(1) @array, <2 x i64> <i64 0, i64 1>)
@odd = addrspace(1) global ptr addrspace(1) inttoptr (i128 5 to ptr addrspace(1))

define spir_func i64 @test(i64 %a, i64 %b) {
  %whole = alloca [600 x i8]
  call void @llvm.memset.p0.i64(ptr %whole, i8 0, i64 600, i1 false)
  %start = getelementptr i8, ptr %whole, i64 300
  %byte = trunc i64 %a to i8
  call void @llvm.memset.p0.i8(ptr %start, i8 %byte, i8 200, i1 false)
  %last = getelementptr i8, ptr %start, i64 199
  %one = trunc i64 %b to i1
  %second = getelementptr i8, ptr %whole, i64 1
  call void @llvm.memmove.p0.p0.i1(ptr %second, ptr %last, i1 %one, i1 false)
  %set = load i8, ptr %last
  %moved = load i8, ptr %second
  %bytes = add i8 %set, %moved
  %sum = zext i8 %bytes to i64
  %p = load ptr addrspace(1), ptr addrspace(1) @before
  %address = ptrtoint ptr addrspace(1) %p to i64
  %offset = sub i64 %address, ptrtoint (ptr addrspace(1) @array to i64)
  %r = add i64 %sum, %offset
  ret i64 %r
}

define spir_func void @copy(ptr addrspace(1) %to, ptr addrspace(1) %from, i1 %n) {
  call void @llvm.memcpy.p1.p1.i1(ptr addrspace(1) %to, ptr addrspace(1) %from, i1 %n, i1 false)
  ret void
}

;; Device memory is global memory, so the two may overlap.
define spir_func void @move(ptr addrspace(5) %to, ptr addrspace(1) %from) {
  call void @llvm.memmove.p5.p1.i64(ptr addrspace(5) %to, ptr addrspace(1) %from, i64 999, i1 false)
  ret void
}
