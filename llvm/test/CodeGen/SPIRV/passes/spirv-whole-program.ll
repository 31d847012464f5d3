; RUN: opt -mtriple=spirv64 --spirv-whole-program -passes=spirv-whole-program -S %s | FileCheck %s --implicit-check-not=unused
; RUN: opt -mtriple=spirv64 %s -o %t.bc
; RUN: llc --spirv-whole-program %t.bc -o - | FileCheck %s --check-prefix=MODULE --implicit-check-not=unused
; RUN: llc %t.bc -o - | FileCheck %s --check-prefix=LIBRARY

; MODULE-DAG: LinkageAttributes "counter" Export
; MODULE-DAG: OpEntryPoint Kernel %[[#]] "k"
; LIBRARY: LinkageAttributes "unused" Export

; CHECK: @counter = addrspace(1) global
; CHECK: @set_by_host = addrspace(2) externally_initialized constant
; CHECK: @table = internal addrspace(2) constant
@counter = addrspace(1) global i32 0
@set_by_host = addrspace(2) externally_initialized constant i32 0
@table = addrspace(2) constant i32 1
@unused_table = addrspace(2) constant i32 2
@unused_import = external addrspace(1) global i32

; CHECK: define internal spir_func i32 @helper
define spir_func i32 @helper() {
  %v = load i32, ptr addrspace(2) @table
  ret i32 %v
}

define spir_func i32 @unused() {
  %v = load i32, ptr addrspace(2) @unused_table
  store i32 %v, ptr addrspace(1) @unused_import
  ret i32 %v
}

; CHECK: define spir_kernel void @k
define spir_kernel void @k() {
  call spir_func i32 @helper()
  ret void
}
