; Khronos approved the extension under another name, with the same numbers.
; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_EXT_split_barrier -o - %s
; RUN: %{llc} | FileCheck %s --implicit-check-not=INTEL
; RUN: %if spirv-tools %{ %{llc} -filetype=obj | spirv-val %}
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: needs SPV_INTEL_split_barrier

; CHECK: OpCapability SplitBarrierEXT
; CHECK: OpExtension "SPV_EXT_split_barrier"
; CHECK: OpControlBarrierArriveEXT
; CHECK: OpControlBarrierWaitEXT
define spir_kernel void @k() {
  call spir_func void @_Z31__spirv_ControlBarrierArriveEXTiii(i32 2, i32 2, i32 260)
  call spir_func void @_Z29__spirv_ControlBarrierWaitEXTiii(i32 2, i32 2, i32 258)
  ret void
}

declare spir_func void @_Z31__spirv_ControlBarrierArriveEXTiii(i32, i32, i32)
declare spir_func void @_Z29__spirv_ControlBarrierWaitEXTiii(i32, i32, i32)
