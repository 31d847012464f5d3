; Resolving the pointers takes a byte from a word. It then stays in one.
; RUN: opt -mtriple=spirv32-unknown-vulkan1.1 --spirv-device-lacks=Int8 -passes=spirv-legalize-accesses -S %s | FileCheck %s --implicit-check-not=trunc

; CHECK-LABEL: define spir_func i32 @low_byte
; CHECK: and i32 %word, 255
define spir_func i32 @low_byte(i32 %word) {
  %byte = trunc i32 %word to i8
  %wide = zext i8 %byte to i32
  ret i32 %wide
}

; In the whole pipeline, this load is what gives such a cast.
; CHECK-LABEL: define spir_kernel void @k
define spir_kernel void @k(ptr addrspace(1) %data) {
  %byte = load i8, ptr addrspace(1) %data
  %word = zext i8 %byte to i32
  store i32 %word, ptr addrspace(1) %data
  ret void
}
