;; Intel's GPU compiler reads a register limit from a string in core SPIR-V.
;; PoCL crashes on that, so only DPC++'s codes and Intel's target get it.
; DEFINE: %{llc} = llc %s -o -
; DEFINE: %{check} = FileCheck %s --implicit-check-not=UserSemantic
; RUN: %{llc} -mtriple=spirv64 --spirv-max-registers=256 2>%t.log | %{check}
; RUN: FileCheck %s --check-prefixes=WARN,LOST --implicit-check-not=warning <%t.log
; RUN: %{llc} -mtriple=spirv64-intel 2>%t.log | %{check} --check-prefixes=CHECK,INTEL
; RUN: FileCheck %s --check-prefix=WARN --implicit-check-not=warning <%t.log
; RUN: %{llc} -mtriple=spirv64-intel --spirv-max-registers=256 | %{check} --check-prefixes=CHECK,INTEL,FLAG
; RUN: %{llc} -mtriple=spirv64-intel --spirv-ext=+SPV_INTEL_maximum_registers | %{check} --check-prefixes=CHECK,INTEL,COUNTS
; RUN: %{llc} -mtriple=spirv64 --spirv-ext=+SPV_INTEL_maximum_registers | %{check} --check-prefixes=CHECK,COUNTS
; RUN: %{llc} -mtriple=spirv64 --spirv-ext=all | %{check} --check-prefixes=CHECK,CODES
; RUN: %{llc} -mtriple=spirv64 --spirv-ext=+SPV_INTEL_maximum_registers --translator-compatibility-mode | %{check} --check-prefixes=CHECK,CODES
; RUN: sed 's/) !Reg/) "sycl-module-id"="a.cpp" !Reg/' %s | llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_maximum_registers | %{check} --check-prefixes=CHECK,CODES
; RUN: %if spirv-tools %{ %{llc} -mtriple=spirv64-intel -filetype=obj | spirv-val %}

; CHECK: OpEntryPoint Kernel %[[#CODE0:]] "code0"
; CHECK: OpEntryPoint Kernel %[[#CODE1:]] "code1"
; CHECK: OpEntryPoint Kernel %[[#CODE2:]] "code2"
; CHECK: OpEntryPoint Kernel %[[#SMALL:]] "small"
; CHECK: OpEntryPoint Kernel %[[#LARGE:]] "large"
; CHECK: OpEntryPoint Kernel %[[#AUTO:]] "auto"
; CHECK: OpEntryPoint Kernel %[[#PLAIN:]] "plain"
; COUNTS: OpExecutionMode %[[#CODE2]] MaximumRegistersINTEL 2{{$}}
; CODES: OpExecutionMode %[[#CODE0]] NamedMaximumRegistersINTEL AutoINTEL
; CODES-NEXT: OpExecutionMode %[[#CODE1]] MaximumRegistersINTEL 128
; CODES-NEXT: OpExecutionMode %[[#CODE2]] MaximumRegistersINTEL 256
; CODES-NEXT: OpExecutionModeId %[[#SMALL]]
; CHECK: OpDecorate %[[#CODE0]] UserSemantic "num-thread-per-eu 0"
; CHECK: OpDecorate %[[#CODE1]] UserSemantic "num-thread-per-eu 8"
; CHECK: OpDecorate %[[#CODE2]] UserSemantic "num-thread-per-eu 4"
; FLAG: OpDecorate %[[#]] UserSemantic "num-thread-per-eu 4"
; INTEL: OpDecorate %[[#SMALL]] UserSemantic "num-thread-per-eu 8"
; INTEL: OpDecorate %[[#LARGE]] UserSemantic "num-thread-per-eu 4"
; INTEL: OpDecorate %[[#AUTO]] UserSemantic "num-thread-per-eu 0"
; FLAG: OpDecorate %[[#PLAIN]] UserSemantic "num-thread-per-eu 4"
; LOST: warning: --spirv-max-registers is ignored: {{.*}} spirv64-intel
; LOST: warning: in function 'small': {{.*}}add --spirv-ext=+SPV_INTEL_maximum_registers, or for Intel's GPUs compile for spirv64-intel
; LOST: warning: in function 'large': !spirv.ExecutionMode is ignored
; LOST: warning: in function 'auto': !MaximumRegisters is ignored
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
