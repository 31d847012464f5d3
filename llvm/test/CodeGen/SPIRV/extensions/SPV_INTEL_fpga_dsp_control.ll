; RUN: split-file %s %t
; DEFINE: %{llc} = llc -verify-machineinstrs -mtriple=spirv64 -o -
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_INTEL_fpga_dsp_control
; RUN: %{on} %t/good.ll | FileCheck %s
; RUN: %if spirv-tools %{ %{on} -filetype=obj %t/good.ll | spirv-val %}
; RUN: %{llc} %t/good.ll 2>%t/log | FileCheck %s --check-prefix=OFF --implicit-check-not=INTEL
; RUN: FileCheck %s --check-prefix=WARN <%t/log
; RUN: not %{on} %t/bad.ll 2>&1 | FileCheck %s --check-prefix=BAD

;--- good.ll
; OFF: OpEntryPoint
; WARN: warning: in function 'own': !prefer_dsp is ignored: {{.*}}; add --spirv-ext=+SPV_INTEL_fpga_dsp_control
; CHECK-DAG: OpCapability FPGADSPControlINTEL
; CHECK: OpExtension "SPV_INTEL_fpga_dsp_control"

; CHECK-DAG: OpEntryPoint Kernel %[[#own:]] "own"
; CHECK-DAG: OpDecorate %[[#own]] MathOpDSPModeINTEL 1 0{{$}}
define spir_kernel void @own() !prefer_dsp !{i32 1} { ret void }

; CHECK-DAG: OpEntryPoint Kernel %[[#inherited:]] "inherited"
; CHECK-DAG: OpDecorate %[[#inherited]] MathOpDSPModeINTEL 0 1{{$}}
define spir_kernel void @inherited() !prefer_dsp !{i32 0} !propagate_dsp_preference !{i32 1} { ret void }

;--- bad.ll
; BAD: error: in function 'k': invalid !prefer_dsp:
define spir_kernel void @k() !prefer_dsp !{!"dsp"} { ret void }
