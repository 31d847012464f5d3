; opt gives the passes a context. It prints as the module, with comments for what
; they have found out, which is nothing before the first.
; RUN: opt -mtriple=spirv64 -passes='print<spirv-context>' -disable-output %s 2>&1 | FileCheck %s --implicit-check-not='; signature'
; RUN: not opt -mtriple=spirv64 --spirv-fp-contract=never %s 2>&1 | FileCheck %s --check-prefix=FLAG
; RUN: not opt -mtriple=spirv64 -passes=spirv-nothing %s 2>&1 | FileCheck %s --check-prefix=NAME

; FLAG: for the --spirv-fp-contract option: {{.*}}never
; NAME: unknown pass name 'spirv-nothing'

; CHECK: define void @f(ptr %p)
define void @f(ptr %p) {
  store i32 0, ptr %p
  ret void
}
