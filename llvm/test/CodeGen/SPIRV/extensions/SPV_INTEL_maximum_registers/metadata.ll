; DEFINE: %{llc} = llc -verify-machineinstrs --spirv-ext=+SPV_INTEL_maximum_registers %s -o -
; RUN: %{llc} -mtriple=spirv32 | FileCheck %s
; RUN: %{llc} -mtriple=spirv64 2>%t.log | FileCheck %s
; RUN: FileCheck %s --check-prefix=WARN --implicit-check-not=warning <%t.log
; RUN: %if spirv-tools %{ %{llc} -mtriple=spirv32 -filetype=obj | spirv-val %}
; RUN: %if spirv-tools %{ %{llc} -mtriple=spirv64 -filetype=obj | spirv-dis | FileCheck %s --check-prefix=BINARY %}
; RUN: %{llc} -mtriple=spirv64 --spirv-max-registers=96 | FileCheck %s --check-prefixes=CHECK,DEFAULT -DLIMIT="MaximumRegistersINTEL 96"
; RUN: %{llc} -mtriple=spirv64 --spirv-max-registers=auto | FileCheck %s --check-prefixes=CHECK,DEFAULT -DLIMIT="NamedMaximumRegistersINTEL AutoINTEL"
; RUN: %{llc} -mtriple=spirv64v1.1 | FileCheck %s --check-prefix=OLD
; RUN: llc -mtriple=spirv64-intel %s -o - 2>%t.log | FileCheck %s --check-prefix=OFF --implicit-check-not=INTEL
; RUN: FileCheck %s --check-prefix=QUIET --implicit-check-not=warning <%t.log
; RUN: llc -mtriple=spirv64v1.3 %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=IGNORED
; RUN: llc -mtriple=spirv64 %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=IGNORED
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 -filetype=obj %s -o - | spirv-val %}
; RUN: not %{llc} -mtriple=spirv64 --spirv-max-registers=0 2>&1 | FileCheck %s --check-prefix=ZERO

; CHECK: OpCapability RegisterLimitsINTEL
; CHECK: OpExtension "SPV_INTEL_maximum_registers"
; CHECK: OpEntryPoint Kernel %[[#Literal:]] "literal"
; CHECK: OpEntryPoint Kernel %[[#Id:]] "id"
; CHECK: OpEntryPoint Kernel %[[#Named:]] "named"
; CHECK: OpEntryPoint Kernel %[[#Zero:]] "code_zero"
; CHECK: OpEntryPoint Kernel %[[#Two:]] "code_two"
; CHECK: OpEntryPoint Kernel %[[#Plain:]] "plain"
; CHECK: OpExecutionMode %[[#Literal]] MaximumRegistersINTEL 128
; CHECK: OpExecutionModeId %[[#Id]] MaximumRegistersIdINTEL %[[#Limit:]]
; CHECK: OpExecutionMode %[[#Named]] NamedMaximumRegistersINTEL AutoINTEL
; CHECK: OpExecutionMode %[[#Zero]] NamedMaximumRegistersINTEL AutoINTEL
; CHECK: OpExecutionMode %[[#Two]] MaximumRegistersINTEL 2
; DEFAULT: OpExecutionMode %[[#Plain]] [[LIMIT]]
; CHECK-NOT: Registers
; CHECK: %[[#Int:]] = OpTypeInt 32 0
; CHECK: %[[#Limit]] = OpConstant %[[#Int]] 256

; BINARY: OpEntryPoint Kernel %[[#literal:]] "literal"
; BINARY: OpEntryPoint Kernel %[[#id:]] "id"
; BINARY: OpEntryPoint Kernel %[[#named:]] "named"
; BINARY: OpExecutionMode %[[#literal]] MaximumRegistersINTEL 128
; BINARY: OpExecutionModeId %[[#id]] MaximumRegistersIdINTEL %uint_256
; BINARY: OpExecutionMode %[[#named]] NamedMaximumRegistersINTEL AutoINTEL

; OLD: OpExecutionMode %[[#]] MaximumRegistersINTEL 256
; OFF: OpEntryPoint
; QUIET: warning: in function 'helper'
; IGNORED: warning: in function 'literal': !MaximumRegisters is ignored: {{.*}}; add --spirv-ext=+SPV_INTEL_maximum_registers
; IGNORED-NOT: 'literal'
; ZERO: '0' is neither 'auto' nor a number from 1 to 4294967295

define spir_kernel void @literal() !MaximumRegisters !{i32 128} { ret void }
define spir_kernel void @id() !RegisterAllocMode !{!{i64 256}} { ret void }
define spir_kernel void @named() !MaximumRegisters !{!"aUtOiNtEl"} { ret void }
define spir_kernel void @code_zero() !RegisterAllocMode !{i32 0} { ret void }

; WARN: warning: in function 'code_two': !RegisterAllocMode 2 looks like a mode code
define spir_kernel void @code_two() !RegisterAllocMode !{i32 2} { ret void }
define spir_kernel void @plain() { ret void }

; WARN: warning: in function 'helper': !MaximumRegisters is ignored: {{.*}} applies only to a kernel
define spir_func void @helper() !MaximumRegisters !{i32 64} { ret void }
