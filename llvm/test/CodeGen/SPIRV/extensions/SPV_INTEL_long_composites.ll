; RUN: %python -c "print('@a = addrspace(1) constant [70000 x i8] [' + 'i8 1, ' * 69999 + 'i8 2]')" > %t.ll
; RUN: llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_long_composites %t.ll -o - | FileCheck %s
; RUN: llc -mtriple=spirv64 %t.ll -o - | FileCheck %s --check-prefix=OFF --implicit-check-not=Continued
; OFF: OpTypeStruct

; CHECK: OpCapability LongCompositesINTEL
; CHECK: %[[#LENGTH:]] = OpConstant %[[#]] 70000
; CHECK: %[[#ARRAY:]] = OpTypeArray %[[#BYTE:]] %[[#LENGTH]]
; CHECK: %[[#TWO:]] = OpConstant %[[#BYTE]] 2
; CHECK: OpConstantComposite %[[#ARRAY]]
; CHECK-NEXT: OpConstantCompositeContinuedINTEL
; CHECK-SAME: %[[#TWO]]{{$}}

; RUN: %python -c "print('@s = external addrspace(1) global {' + 'i8, ' * 69999 + 'i32}')" > %t.struct.ll
; RUN: llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_long_composites %t.struct.ll -o - | FileCheck %s --check-prefix=STRUCT
; RUN: not llc -mtriple=spirv64 %t.struct.ll -o - 2>&1 | FileCheck %s --check-prefix=LIMIT
; STRUCT: OpTypeStruct
; STRUCT-NEXT: OpTypeStructContinuedINTEL
; LIMIT: 70000 members of a struct are more than the limit
