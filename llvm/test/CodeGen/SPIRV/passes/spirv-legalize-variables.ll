; A variable that SPIR-V would lay out otherwise gets a type with its bytes.
; RUN: opt -mtriple=spirv64 -passes=spirv-legalize-variables -S %s | FileCheck %s

; CHECK: @flags = addrspace(1) global [2 x [1 x i8]] {{.}}[1 x i8] c"\01", [1 x i8] zeroinitializer], align 1
; CHECK: @plain = addrspace(1) global <4 x i32> zeroinitializer
@flags = addrspace(1) global [2 x i1] [i1 true, i1 false]
@plain = addrspace(1) global <4 x i32> zeroinitializer
