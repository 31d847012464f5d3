; A function that takes a pointer is inlined. One that takes a number is not.
; RUN: opt -mtriple=spirv1.6-unknown-vulkan1.3-compute -passes=spirv-inline-for-shaders -S %s | FileCheck %s

; CHECK-NOT: @set
; CHECK: define internal i32 @twice(
; CHECK: define void @main()
; CHECK-NEXT: %n = call i32 @twice(i32 1)
; CHECK-NEXT: store i32 %n, ptr addrspace(3) @shared
@shared = internal addrspace(3) global i32 undef

define internal void @set(ptr addrspace(3) %to, i32 %n) {
  store i32 %n, ptr addrspace(3) %to
  ret void
}

define internal i32 @twice(i32 %n) {
  %r = add i32 %n, %n
  ret i32 %r
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %n = call i32 @twice(i32 1)
  call void @set(ptr addrspace(3) @shared, i32 %n)
  ret void
}
