; Arguments lie in push constants as they would in a struct.
; RUN: opt -mtriple=spirv64-unknown-vulkan -passes=spirv-resolve-metadata,spirv-prepare-globals,spirv-lower-builtins,spirv-lower-kernel-interface -S %s | FileCheck %s

; CHECK: @k.arguments = external addrspace(13) constant <{ i32, i32, i64 }>
; CHECK: define spir_kernel void @k()
; CHECK: !"reflect_ArgumentPodPushConstant", ptr @k, i32 0, i32 0, i32 2}
; CHECK: !"reflect_ArgumentPointerPushConstant", ptr @k, i32 1, i32 8, i32 8}
; CHECK: !"reflect_ArgumentWorkgroup", ptr @k, i32 2, i32 7, ptr addrspace(3) @shared}
define spir_kernel void @k(i16 %n, ptr addrspace(1) %out, ptr addrspace(3) %shared) {
  store i16 %n, ptr addrspace(1) %out
  store i16 %n, ptr addrspace(3) %shared
  ret void
}
