; The backend keeps its state outside the IR, so no input can pose as it.
; RUN: llc -mtriple=spirv64 %s -o - | FileCheck %s --implicit-check-not=LocalSize
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 %s -filetype=obj -o - | spirv-val %}

; CHECK: OpEntryPoint Kernel %[[#]] "k"
; CHECK: %[[#INT:]] = OpTypeInt 32 0
; CHECK: %[[#POINTER:]] = OpTypePointer CrossWorkgroup %[[#INT]]
; CHECK: OpLoad %[[#POINTER]]
define spir_kernel void @k(ptr addrspace(1) %slot) !spirv.Signature !0 !spirv.ResolvedModes !1 {
  %p = load ptr addrspace(1), ptr addrspace(1) %slot
  call void @llvm.spv.assign.ptr.type.p1(ptr addrspace(1) %p, metadata !0, i32 1)
  call void @llvm.spv.assign.type.p1(ptr addrspace(1) %p, metadata double poison)
  store i32 0, ptr addrspace(1) %p
  ret void
}

define void @f() !spirv.ResolvedModes !0 {
  ret void
}

!spirv.failed = !{}
!0 = !{null}
!1 = !{!{i32 17, i32 1, i32 1, i32 1}}
