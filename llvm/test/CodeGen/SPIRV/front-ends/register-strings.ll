;; Intel's GPU compiler reads a register limit from a string in core SPIR-V.
; RUN: llc -mtriple=spirv64 %s -o - 2>%t.log | FileCheck %s --check-prefixes=CHECK,OFF --implicit-check-not=UserSemantic
; RUN: FileCheck %s --check-prefix=WARN --implicit-check-not=warning <%t.log
; RUN: llc -mtriple=spirv64 --spirv-max-registers=256 %s -o - | FileCheck %s --check-prefixes=CHECK,OFF,FLAG --implicit-check-not=UserSemantic
; RUN: llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_maximum_registers %s -o - | FileCheck %s --implicit-check-not=UserSemantic
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 %s -o - -filetype=obj | spirv-val %}

; CHECK: OpEntryPoint Kernel %[[#CODE0:]] "code0"
; CHECK: OpEntryPoint Kernel %[[#CODE1:]] "code1"
; CHECK: OpEntryPoint Kernel %[[#CODE2:]] "code2"
; CHECK: OpEntryPoint Kernel %[[#SMALL:]] "small"
; CHECK: OpEntryPoint Kernel %[[#LARGE:]] "large"
; CHECK: OpEntryPoint Kernel %[[#AUTO:]] "auto"
; CHECK: OpEntryPoint Kernel %[[#PLAIN:]] "plain"
; CHECK: OpDecorate %[[#CODE0]] UserSemantic "num-thread-per-eu 0"
; CHECK: OpDecorate %[[#CODE1]] UserSemantic "num-thread-per-eu 8"
; CHECK: OpDecorate %[[#CODE2]] UserSemantic "num-thread-per-eu 4"
; OFF: OpDecorate %[[#SMALL]] UserSemantic "num-thread-per-eu 8"
; OFF: OpDecorate %[[#LARGE]] UserSemantic "num-thread-per-eu 4"
; OFF: OpDecorate %[[#AUTO]] UserSemantic "num-thread-per-eu 0"
; FLAG: OpDecorate %[[#PLAIN]] UserSemantic "num-thread-per-eu 4"
; WARN: warning: in function 'other': !MaximumRegisters is ignored
; WARN: warning: in function 'two_registers': !MaximumRegisters is ignored

define internal spir_kernel void @code0() !RegisterAllocMode !{i32 0} { ret void }
define internal spir_kernel void @code1() !RegisterAllocMode !{i32 1} { ret void }
define internal spir_kernel void @code2() !RegisterAllocMode !{i32 2} { ret void }
define internal spir_kernel void @code3() !RegisterAllocMode !{i32 3} { ret void }
define internal spir_kernel void @small() !MaximumRegisters !{!{i32 128}} { ret void }
define internal spir_kernel void @large() { ret void }
define internal spir_kernel void @auto() !MaximumRegisters !{!"AutoINTEL"} { ret void }
define internal spir_kernel void @other() !MaximumRegisters !{i32 96} { ret void }
define internal spir_kernel void @two_registers() !MaximumRegisters !{i32 2} { ret void }
define internal spir_kernel void @plain() { ret void }

!spirv.ExecutionMode = !{!0}
!0 = !{ptr @large, i32 6461, i32 256}
