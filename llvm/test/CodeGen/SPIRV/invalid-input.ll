; RUN: split-file %s %t
; DEFINE: %{refuse} = not llc -mtriple=spirv64 -o -

;--- module.ll
; RUN: %{refuse} %t/module.ll 2>&1 | FileCheck %s --check-prefix=MODULE
; MODULE-DAG: warning: !opencl.ocl.version is ignored: expected up to three version numbers
; MODULE-DAG: error: invalid !spirv.ExecutionMode: entry 1 must start with a kernel
; MODULE-DAG: error: in function 'size': invalid !reqd_work_group_size:
; MODULE-DAG: warning: in function 'qualifier': !kernel_arg_type_qual is ignored:
; MODULE-DAG: error: in function 'parameter': invalid !spirv.ParameterDecorations of parameter 1: Restrict does not apply here
define spir_kernel void @size() !reqd_work_group_size !{i32 0} { ret void }
define spir_kernel void @qualifier(i32) !kernel_arg_type_qual !{null} { ret void }
define spir_kernel void @parameter(float) !spirv.ParameterDecorations !{!{!{i32 19}}} { ret void }
!opencl.ocl.version = !{!0}
!spirv.ExecutionMode = !{!0}
!0 = !{!"two"}

;--- call.ll
; RUN: %{refuse} %t/call.ll 2>&1 | FileCheck %s --check-prefix=CALL
; CALL-DAG: error: in function 'count': invalid call of '__spirv_ControlBarrier'
; CALL-DAG: error: in function 'type': invalid call of '__spirv_ocl_sqrt'
define spir_func void @count() {
  call spir_func void @__spirv_ControlBarrier(i32 2)
  ret void
}
define spir_func void @type() {
  call spir_func float @__spirv_ocl_sqrt(i32 2)
  ret void
}
declare spir_func void @__spirv_ControlBarrier(i32)
declare spir_func float @__spirv_ocl_sqrt(i32)

;--- limits.ll
; RUN: %{refuse} %t/limits.ll 2>&1 | FileCheck %s --check-prefix=LIMITS
; LIMITS: error: in function 'wide': the type 'i5000' is wider than the limit of 4096
; LIMITS: error: in function 'long': the type '<5000 x i8>' is longer than the limit of 4096
; LIMITS: error: in function 'quad': the type 'fp128' has no SPIR-V equivalent
define spir_func i5000 @wide(i5000 %x) {
  %r = mul i5000 %x, %x
  ret i5000 %r
}
define spir_func void @long(<5000 x i8>) { ret void }
define spir_func void @quad(fp128) { ret void }
