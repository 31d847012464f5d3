; The first work-item copies, and the wait is a barrier.
; RUN: opt -mtriple=spirv64-unknown-vulkan -passes=spirv-lower-builtins,spirv-expand-async-copies -S %s | FileCheck %s

; CHECK: load i32, ptr addrspace(7) @__spirv_BuiltInLocalInvocationIndex
; CHECK: %[[#ELEMENT:]] = load i32, ptr addrspace(1)
; CHECK: store i32 %[[#ELEMENT]], ptr addrspace(3)
; CHECK-NOT: store
; CHECK: call void @llvm.spv.op.ControlBarrier(i32 2, i32 2,
define spir_kernel void @k(ptr addrspace(3) %to, ptr addrspace(1) %from) {
  %slot = alloca target("spirv.Event")
  %event = call spir_func target("spirv.Event") @_Z21async_work_group_copyPU3AS3iPU3AS1Kim9ocl_event(ptr addrspace(3) %to, ptr addrspace(1) %from, i64 8, target("spirv.Event") zeroinitializer)
  store target("spirv.Event") %event, ptr %slot
  %list = addrspacecast ptr %slot to ptr addrspace(4)
  call spir_func void @_Z17wait_group_eventsiPU3AS49ocl_event(i32 1, ptr addrspace(4) %list)
  ret void
}

declare spir_func target("spirv.Event") @_Z21async_work_group_copyPU3AS3iPU3AS1Kim9ocl_event(ptr addrspace(3), ptr addrspace(1), i64, target("spirv.Event"))
declare spir_func void @_Z17wait_group_eventsiPU3AS49ocl_event(i32, ptr addrspace(4))
