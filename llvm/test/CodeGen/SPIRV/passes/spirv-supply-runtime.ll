; C's runtime is defined where the name and the type fit. In OpenCL C, only for a whole program.
; RUN: split-file %s %t
; RUN: opt -mtriple=spirv64 -passes=spirv-supply-runtime -S %t/input.ll | FileCheck %s
; RUN: opt -mtriple=spirv64 -passes=spirv-supply-runtime -S %t/opencl.ll | FileCheck %s --check-prefix=OPEN
; RUN: opt -mtriple=spirv64 --spirv-whole-program -passes=spirv-supply-runtime -S %t/opencl.ll | FileCheck %s --check-prefix=WHOLE
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 -filetype=obj %t/input.ll -o - | spirv-val %}

;--- input.ll
; CHECK: %root = call fast float @__spirv_ocl_cbrt.float(float %x)
; CHECK: define internal spir_func i64 @strlen(ptr addrspace(4) %0)
; CHECK: declare spir_func i32 @strcmp(i32)
; CHECK: declare spir_func void @abort()
define spir_func float @f(float %x, ptr addrspace(4) %text) {
  %root = call fast spir_func float @cbrtf(float %x)
  call spir_func i64 @strlen(ptr addrspace(4) %text)
  call spir_func i32 @strcmp(i32 1)
  call spir_func void @abort()
  ret float %root
}
declare spir_func float @cbrtf(float)
declare spir_func i64 @strlen(ptr addrspace(4))
declare spir_func i32 @strcmp(i32)
declare spir_func void @abort()

;--- opencl.ll
; OPEN: declare spir_func i64 @strlen(
; WHOLE: define internal spir_func i64 @strlen(
define spir_kernel void @k(ptr addrspace(1) %text) {
  call spir_func i64 @strlen(ptr addrspace(1) %text)
  ret void
}
declare spir_func i64 @strlen(ptr addrspace(1))
!opencl.ocl.version = !{!0}
!0 = !{i32 1, i32 2}
