; RUN: split-file %s %t
; DEFINE: %{llc} = llc -verify-machineinstrs -mtriple=spirv64 -o -
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_INTEL_kernel_attributes
; RUN: %{on} %t/good.ll | FileCheck %s
; RUN: %if spirv-tools %{ %{on} -filetype=obj %t/good.ll | spirv-val %}
; RUN: %{llc} %t/good.ll 2>%t/log | FileCheck %s --check-prefix=OFF --implicit-check-not=INTEL
; RUN: FileCheck %s --check-prefix=WARN <%t/log
; RUN: not %{on} %t/bad.ll 2>&1 | FileCheck %s --check-prefix=BAD

;--- good.ll
; OFF: OpEntryPoint
; WARN: warning: in function 'size': !max_work_group_size is ignored: {{.*}}; add --spirv-ext=+SPV_INTEL_kernel_attributes
; CHECK-DAG: OpCapability KernelAttributesINTEL
; CHECK-DAG: OpCapability FPGAKernelAttributesv2INTEL
; CHECK: OpExtension "SPV_INTEL_kernel_attributes"

; CHECK-DAG: OpEntryPoint Kernel %[[#size:]] "size"
; CHECK-DAG: OpExecutionMode %[[#size]] MaxWorkgroupSizeINTEL 8 4 1{{$}}
define spir_kernel void @size() !max_work_group_size !{i32 8, i32 4} { ret void }

; CHECK-DAG: OpEntryPoint Kernel %[[#dims:]] "dims"
; CHECK-DAG: OpExecutionMode %[[#dims]] MaxWorkDimINTEL 2{{$}}
define spir_kernel void @dims() !max_global_work_dim !{i32 2} { ret void }

; CHECK-DAG: OpEntryPoint Kernel %[[#offset:]] "offset"
; CHECK-DAG: OpExecutionMode %[[#offset]] NoGlobalOffsetINTEL{{$}}
define spir_kernel void @offset() !no_global_work_offset !{} { ret void }

; CHECK-DAG: OpEntryPoint Kernel %[[#simd:]] "simd"
; CHECK-DAG: OpExecutionMode %[[#simd]] NumSIMDWorkitemsINTEL 4{{$}}
define spir_kernel void @simd() !num_simd_work_items !{i32 4} { ret void }

; CHECK-DAG: OpEntryPoint Kernel %[[#clock:]] "clock"
; CHECK-DAG: OpExecutionMode %[[#clock]] SchedulerTargetFmaxMhzINTEL 300{{$}}
define spir_kernel void @clock() !scheduler_target_fmax_mhz !{i32 300} { ret void }

; CHECK-DAG: OpEntryPoint Kernel %[[#stream:]] "stream"
; CHECK-DAG: OpExecutionMode %[[#stream]] StreamingInterfaceINTEL 1{{$}}
define spir_kernel void @stream() !ip_interface !{!"streaming", !"stall_free_return"} { ret void }

; CHECK-DAG: OpEntryPoint Kernel %[[#csr:]] "csr"
; CHECK-DAG: OpExecutionMode %[[#csr]] RegisterMapInterfaceINTEL 0{{$}}
define spir_kernel void @csr() !ip_interface !{!"csr"} { ret void }

;--- bad.ll
; BAD: error: in function 'k': invalid !max_global_work_dim:
define spir_kernel void @k() !max_global_work_dim !{i32 4} { ret void }
