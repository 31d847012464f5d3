;; Some instructions count in what their pointers point to, and others are
;; linked by it.
; RUN: llc -mtriple=spirv64 --spirv-ext=all %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 --spirv-ext=all %s -o - -filetype=obj | spirv-val %}

; CHECK-DAG: %[[#byte:]] = OpTypeInt 8 0
; CHECK-DAG: %[[#int:]] = OpTypeInt 32 0
; CHECK-DAG: %[[#float:]] = OpTypeFloat 32
; CHECK-DAG: %[[#float4:]] = OpTypeVector %[[#float]] 4
; CHECK-DAG: %[[#localInts:]] = OpTypePointer Workgroup %[[#int]]{{$}}
; CHECK-DAG: %[[#ints:]] = OpTypePointer CrossWorkgroup %[[#int]]{{$}}
; CHECK-DAG: %[[#floats:]] = OpTypePointer CrossWorkgroup %[[#float]]{{$}}
; CHECK-DAG: %[[#vectors:]] = OpTypePointer CrossWorkgroup %[[#float4]]{{$}}
; CHECK-DAG: %[[#anyBytes:]] = OpTypePointer Generic %[[#byte]]{{$}}

%event = type target("spirv.Event")
%matrix = type target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2)

define spir_func void @copies(ptr addrspace(3) %tile, ptr addrspace(1) %in, i64 %at) {
  %from = getelementptr i8, ptr addrspace(1) %in, i64 %at
  %to = getelementptr i8, ptr addrspace(3) %tile, i64 %at
; CHECK: %[[#to:]] = OpBitcast %[[#localInts]]
; CHECK: %[[#from:]] = OpBitcast %[[#ints]]
; CHECK: OpGroupAsyncCopy %[[#]] %[[#]] %[[#to]] %[[#from]]
  call spir_func %event @_Z22__spirv_GroupAsyncCopyjPU3AS3iPU3AS1Kimm9ocl_event(i32 2, ptr addrspace(3) %to, ptr addrspace(1) %from, i64 4, i64 1, %event zeroinitializer)
;; SYCL's vec<float, 4>.
; CHECK: %[[#wide:]] = OpBitcast %[[#vectors]]
; CHECK: OpGroupAsyncCopy %[[#]] %[[#]] %[[#]] %[[#wide]]
  call spir_func %event @_Z22__spirv_GroupAsyncCopyjPU3AS3N4sycl3_V13vecIfLi4EEEPU3AS1KS2_mm9ocl_event(i32 2, ptr addrspace(3) %to, ptr addrspace(1) %from, i64 4, i64 1, %event zeroinitializer)
; CHECK: prefetch %[[#from]]
  call spir_func void @_Z20__spirv_ocl_prefetchPU3AS1Kim(ptr addrspace(1) %from, i64 4)
;; A stride counts what is declared, and else the elements of the matrix.
; CHECK: OpCooperativeMatrixLoadKHR %[[#]] %[[#wide]]
  call spir_func %matrix @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1Dv4_fil(ptr addrspace(1) %from, i32 0, i64 2)
; CHECK: %[[#elements:]] = OpBitcast %[[#floats]]
; CHECK: OpCooperativeMatrixLoadKHR %[[#]] %[[#elements]]
  call spir_func %matrix @__spirv_CooperativeMatrixLoadKHR(ptr addrspace(1) %from, i32 0, i64 8)
  ret void
}

; CHECK: %[[#bytes:]] = OpBitcast %[[#anyBytes]]
; CHECK: OpGenericPtrMemSemantics %[[#int]] %[[#bytes]]
define spir_func i32 @fence(ptr addrspace(4) %p) {
  store i32 0, ptr addrspace(4) %p
  %flags = call spir_func i32 @_Z9get_fencePU3AS4v(ptr addrspace(4) %p)
  ret i32 %flags
}

;; The range goes by pointer, and the enqueued kernel takes bytes.
; CHECK: %[[#range:]] = OpVariable %[[#]] Function
; CHECK: OpEnqueueKernel %[[#int]] %[[#]] %[[#]] %[[#range]] %[[#]] %[[#]] %[[#]] %[[#child:]]
; CHECK: %[[#child]] = OpFunction
; CHECK-NEXT: OpFunctionParameter %[[#anyBytes]]
define spir_func void @parent(target("spirv.Queue") %queue, ptr addrspace(4) %block) {
  %range = alloca { i32, [3 x i64], [3 x i64], [3 x i64] }
  call spir_func i32 @__enqueue_kernel_basic(target("spirv.Queue") %queue, i32 1, ptr %range, ptr addrspace(4) addrspacecast (ptr @child to ptr addrspace(4)), ptr addrspace(4) %block)
  ret void
}

define spir_kernel void @child(ptr addrspace(4) %block) {
  store i32 1, ptr addrspace(4) %block
  ret void
}

declare spir_func %event @_Z22__spirv_GroupAsyncCopyjPU3AS3iPU3AS1Kimm9ocl_event(i32, ptr addrspace(3), ptr addrspace(1), i64, i64, %event)
declare spir_func %event @_Z22__spirv_GroupAsyncCopyjPU3AS3N4sycl3_V13vecIfLi4EEEPU3AS1KS2_mm9ocl_event(i32, ptr addrspace(3), ptr addrspace(1), i64, i64, %event)
declare spir_func void @_Z20__spirv_ocl_prefetchPU3AS1Kim(ptr addrspace(1), i64)
declare spir_func %matrix @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1Dv4_fil(ptr addrspace(1), i32, i64)
declare spir_func %matrix @__spirv_CooperativeMatrixLoadKHR(ptr addrspace(1), i32, i64)
declare spir_func i32 @_Z9get_fencePU3AS4v(ptr addrspace(4))
declare spir_func i32 @__enqueue_kernel_basic(target("spirv.Queue"), i32, ptr, ptr addrspace(4), ptr addrspace(4))
