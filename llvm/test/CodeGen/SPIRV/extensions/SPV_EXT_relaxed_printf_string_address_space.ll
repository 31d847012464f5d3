; DEFINE: %{llc} = llc -verify-machineinstrs %s -o -
; DEFINE: %{name} = SPV_EXT_relaxed_printf_string_address_space
; RUN: %{llc} -mtriple=spirv64 --spirv-ext=+%{name} | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} -mtriple=spirv64 --spirv-ext=+%{name} -filetype=obj | spirv-val %}
; RUN: not %{llc} -mtriple=spirv64 2>&1 | FileCheck %s --check-prefix=OFF

;; Intel's triples have it by default.
; RUN: %{llc} -mtriple=spirv64-intel | FileCheck %s
; RUN: not %{llc} -mtriple=spirv64-intel --spirv-ext=-%{name} 2>&1 | FileCheck %s --check-prefix=OFF

; CHECK: OpExtension "SPV_EXT_relaxed_printf_string_address_space"
; CHECK: %[[#Pointer:]] = OpTypePointer CrossWorkgroup
; CHECK: %[[#Format:]] = OpFunctionParameter %[[#Pointer]]
; CHECK: OpExtInst %[[#]] %[[#]] printf %[[#Format]]
; OFF: error: in function 'k': {{.*}}; add --spirv-ext=+SPV_EXT_relaxed_printf_string_address_space

define spir_kernel void @k(ptr addrspace(1) %format) {
  call spir_func i32 (ptr addrspace(1), ...) @_Z18__spirv_ocl_printfPU3AS1Kcz(ptr addrspace(1) %format)
  ret void
}

declare spir_func i32 @_Z18__spirv_ocl_printfPU3AS1Kcz(ptr addrspace(1), ...)
