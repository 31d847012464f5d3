; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_device_barrier -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: sed 's/(i32 1,/(i32 2,/' %s | %{llc} | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=NEEDS
; OFF: OpControlBarrier
; NEEDS: error: in function 'k': a barrier for the device needs SPV_INTEL_device_barrier; add

; CHECK: OpCapability DeviceBarrierINTEL
; CHECK: OpExtension "SPV_INTEL_device_barrier"
; CHECK: %[[#DEVICE:]] = OpConstant %[[#]] 1{{$}}
; CHECK: OpControlBarrier %[[#DEVICE]] %[[#DEVICE]]
define spir_kernel void @k() {
  call void @__spirv_ControlBarrier(i32 1, i32 1, i32 528)
  ret void
}
declare void @__spirv_ControlBarrier(i32, i32, i32)
