; RUN: llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_device_barrier %s -o - | FileCheck %s --implicit-check-not=OpBitcast
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: error: {{.*}}DeviceBarrierValidINTEL needs SPV_INTEL_device_barrier

; CHECK: OpCapability DeviceBarrierINTEL
; CHECK: OpDecorate %[[#VALID:]] BuiltIn DeviceBarrierValidINTEL
; CHECK: %[[#BOOL:]] = OpTypeBool
; CHECK: OpLoad %[[#BOOL]] %[[#VALID]]
define spir_func i1 @may_wait() {
  %valid = call spir_func i1 @_Z38__spirv_BuiltInDeviceBarrierValidINTELv()
  ret i1 %valid
}
declare spir_func i1 @_Z38__spirv_BuiltInDeviceBarrierValidINTELv()
