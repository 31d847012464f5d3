;; What another module may call has its name exported.
; RUN: llc -mtriple=spirv64 --spirv-ext=+SPV_KHR_linkonce_odr %s -o - 2>&1 | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 --spirv-ext=+SPV_KHR_linkonce_odr %s -o - -filetype=obj | spirv-val %}

; CHECK: warning: the alias 'second' is not exported: SPIR-V gives a variable one name
; CHECK: OpEntryPoint Kernel %[[#entry:]] "clear"
; CHECK: OpEntryPoint Kernel %[[#]] "__unnamed_kernel"
; CHECK: OpEntryPoint Kernel %[[#]] "__unnamed_kernel.{{[0-9]+}}"
; CHECK: OpName %[[#]] "counts"
; CHECK: OpName %[[#counts:]] "counts"
; CHECK-DAG: OpDecorate %[[#body:]] LinkageAttributes "clear" Export
; CHECK-DAG: OpDecorate %[[#base:]] LinkageAttributes "_ZN5PointC2Ev" Export
; CHECK-DAG: OpDecorate %[[#complete:]] LinkageAttributes "_ZN5PointC1Ev" Export
; CHECK-DAG: LinkageAttributes "visible" Export
; CHECK-DAG: LinkageAttributes "copy" Import
; CHECK-DAG: LinkageAttributes "copied" Import
; CHECK-DAG: LinkageAttributes "merged" LinkOnceODR
; CHECK-DAG: LinkageAttributes "weak" Export
; CHECK-DAG: LinkageAttributes "common" Export
; CHECK-DAG: LinkageAttributes "maybe" Import
; CHECK: %[[#complete]] = OpFunction
; CHECK: OpFunctionCall %[[#]] %[[#base]]
; CHECK: %[[#entry]] = OpFunction
; CHECK-NEXT: %[[#counts]] = OpFunctionParameter
; CHECK-NEXT: OpLabel
; CHECK-NEXT: OpFunctionCall %[[#]] %[[#body]] %[[#counts]]

@hidden = internal addrspace(1) global i32 1
@common = common addrspace(1) global i32 0
@copied = available_externally addrspace(1) global i32 2
@maybe = extern_weak addrspace(1) global i32
@visible = alias i32, ptr addrspace(1) @hidden
@second = alias i32, ptr addrspace(1) @common
@_ZN5PointC1Ev = alias void (ptr addrspace(4)), ptr @_ZN5PointC2Ev

define spir_func void @_ZN5PointC2Ev(ptr addrspace(4) %this) {
  store i32 1, ptr addrspace(4) %this
  ret void
}

define available_externally spir_func void @copy() {
  ret void
}

define weak_odr spir_func void @merged() {
  call spir_func void @copy()
  ret void
}

define weak spir_func void @weak() {
  ret void
}

define spir_kernel void @clear(ptr addrspace(1) %0) !kernel_arg_name !{!"counts"} {
  store i32 0, ptr addrspace(1) %0
  ret void
}

define spir_kernel void @0() {
  ret void
}

define spir_kernel void @1() {
  ret void
}
