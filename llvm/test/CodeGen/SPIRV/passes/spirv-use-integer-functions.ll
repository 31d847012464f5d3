; The extension counts the zeros of 32 bits only, and saturates any width.
; RUN: opt -mtriple=spirv64-unknown-vulkan1.3 --spirv-ext=+SPV_INTEL_shader_integer_functions2 -passes=spirv-use-integer-functions -S %s | FileCheck %s

; CHECK: call i32 @llvm.spv.op.UCountTrailingZerosINTEL{{.*}}(i32 %x)
; CHECK: call i64 @llvm.cttz
; CHECK: call i64 @llvm.spv.op.USubSatINTEL{{.*}}(i64 %y, i64 %wide)
define spir_kernel void @k(ptr addrspace(1) %out, i32 %x, i64 %y) {
  %narrow = call i32 @llvm.cttz(i32 %x, i1 true)
  store volatile i32 %narrow, ptr addrspace(1) %out
  %wide = call i64 @llvm.cttz(i64 %y, i1 false)
  %less = call i64 @llvm.usub.sat(i64 %y, i64 %wide)
  store volatile i64 %less, ptr addrspace(1) %out
  ret void
}
