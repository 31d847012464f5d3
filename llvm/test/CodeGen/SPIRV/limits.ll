;; What does not fit into one instruction is split or refused, never cut short.
; RUN: %python -c "print('@s = addrspace(2) constant [70000 x i8] c\"' + 'ab' * 35000 + '\"')" >%t.string.ll
; RUN: llc -mtriple=spirv64 %t.string.ll -o - | FileCheck %s --check-prefix=SPLIT
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 %t.string.ll -o - -filetype=obj | spirv-val %}
; SPLIT-DAG: OpConstant %[[#]] 65532{{$}}
; SPLIT-DAG: OpConstant %[[#]] 4468{{$}}
; SPLIT: OpTypeStruct

; RUN: %python -c "print('define internal spir_kernel void @' + 'k' * 300000 + '() { ret void }')" >%t.name.ll
; RUN: not llc -mtriple=spirv64 %t.name.ll -o - 2>&1 | FileCheck %s --check-prefix=NAME
; NAME: words in one OpEntryPoint are more than the limit of 65535
