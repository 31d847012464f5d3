; Vulkan's quotient has no bound for a divisor above 2^126.
; RUN: opt -mtriple=spirv64-unknown-vulkan -passes=spirv-tighten-arithmetic -S %s | FileCheck %s

; CHECK: %near = call spir_func float @spirv.scaled_divide.float(float %x, float %y)
; CHECK-NEXT: %r = call spir_func float @spirv.divide.float(float %near, float %y)
; CHECK: define {{.*}} @spirv.scaled_divide.float(float %0, float %1)
; CHECK: %[[#LARGE:]] = fcmp ogt float %{{.*}}, 0x47D0000000000000
; CHECK-NEXT: %[[#SCALE:]] = select i1 %[[#LARGE]], float 2.5{{.*}}, float 1.0
; CHECK-NEXT: %[[#X:]] = fmul float %0, %[[#SCALE]]
; CHECK-NEXT: %[[#Y:]] = fmul float %1, %[[#SCALE]]
; CHECK-NEXT: fdiv float %[[#X]], %[[#Y]]
define spir_kernel void @k(ptr addrspace(1) %p, float %x, float %y) {
  %near = fdiv float %x, %y, !fpmath !{float 2.5}
  %r = fdiv float %near, %y
  store float %r, ptr addrspace(1) %p
  ret void
}
