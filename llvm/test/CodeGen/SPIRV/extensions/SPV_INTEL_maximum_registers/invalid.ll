; RUN: rm -f %t.spv
; RUN: not llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_maximum_registers -filetype=obj %s -o %t.spv 2>&1 | FileCheck %s
; RUN: not ls %t.spv
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s

; CHECK: error: in function 'type': invalid !MaximumRegisters:
define spir_kernel void @type() !MaximumRegisters !{float 1.0} { ret void }

; CHECK: error: in function 'none': invalid !MaximumRegisters:
define spir_kernel void @none() !MaximumRegisters !{} { ret void }

; CHECK: error: in function 'two': invalid !RegisterAllocMode:
define spir_kernel void @two() !RegisterAllocMode !{i32 64, i32 128} { ret void }

; CHECK: error: in function 'null': invalid !MaximumRegisters:
define spir_kernel void @null() !MaximumRegisters !{null} { ret void }

; CHECK: error: in function 'negative': invalid !MaximumRegisters:
define spir_kernel void @negative() !MaximumRegisters !{i32 -1} { ret void }

; CHECK: error: in function 'oversized': invalid !MaximumRegisters:
define spir_kernel void @oversized() !MaximumRegisters !{i64 4294967296} { ret void }

; CHECK: error: in function 'name': invalid !MaximumRegisters:
define spir_kernel void @name() !MaximumRegisters !{!"Large"} { ret void }

; CHECK: error: in function 'nested': invalid !RegisterAllocMode:
define spir_kernel void @nested() !RegisterAllocMode !{!{!"AutoINTEL"}} { ret void }

; CHECK: error: in function 'disagree': {{.*}}!RegisterAllocMode (MaximumRegistersINTEL 64)
define spir_kernel void @disagree() !MaximumRegisters !{i32 128} !RegisterAllocMode !{i32 64} { ret void }
