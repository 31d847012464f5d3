; RUN: split-file %s %t
; DEFINE: %{llc} = llc -verify-machineinstrs -mtriple=spirv64 -o -
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_INTEL_fpga_invocation_pipelining_attributes
; RUN: %{on} %t/good.ll | FileCheck %s
; RUN: %if spirv-tools %{ %{on} -filetype=obj %t/good.ll | spirv-val %}
; RUN: %{llc} %t/good.ll 2>%t/log | FileCheck %s --check-prefix=OFF --implicit-check-not=INTEL
; RUN: FileCheck %s --check-prefix=WARN <%t/log
; RUN: not %{on} %t/bad.ll 2>&1 | FileCheck %s --check-prefix=BAD

;--- good.ll
; OFF: OpEntryPoint
; WARN: warning: in function 'interval': !initiation_interval is ignored: {{.*}}; add --spirv-ext=+SPV_INTEL_fpga_invocation_pipelining_attributes
; CHECK-DAG: OpCapability FPGAInvocationPipeliningAttributesINTEL
; CHECK: OpExtension "SPV_INTEL_fpga_invocation_pipelining_attributes"

; CHECK-DAG: OpEntryPoint Kernel %[[#interval:]] "interval"
; CHECK-DAG: OpDecorate %[[#interval]] InitiationIntervalINTEL 10{{$}}
define spir_kernel void @interval() !initiation_interval !{i32 10} { ret void }

; CHECK-DAG: OpEntryPoint Kernel %[[#concurrency:]] "concurrency"
; CHECK-DAG: OpDecorate %[[#concurrency]] MaxConcurrencyINTEL 12{{$}}
define spir_kernel void @concurrency() !max_concurrency !{i32 12} { ret void }

; CHECK-DAG: OpEntryPoint Kernel %[[#serial:]] "serial"
; CHECK-DAG: OpDecorate %[[#serial]] PipelineEnableINTEL 0{{$}}
define spir_kernel void @serial() !pipeline_kernel !{i32 0} { ret void }

;--- bad.ll
; BAD: error: in function 'k': invalid !pipeline_kernel:
define spir_kernel void @k() !pipeline_kernel !{i32 2} { ret void }
