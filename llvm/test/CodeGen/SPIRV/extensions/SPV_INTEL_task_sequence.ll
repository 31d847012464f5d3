; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_task_sequence -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-dis | FileCheck %s --check-prefix=BINARY %}
; BINARY: OpTaskSequenceCreateALTERA %{{[^ ]+}} %twice 4294967295 1 2 3
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: needs SPV_INTEL_task_sequence
; RUN: sed 's/ReleaseINTEL(%%Tasks %%tasks)/ReleaseINTEL(%%Tasks zeroinitializer)/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=NULL
; NULL: has no null value
; RUN: sed 's/i32 -1, i32 1/i32 -1, i32 2/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: invalid call of '__spirv_TaskSequenceCreateINTEL'
;; SYCL passes -1 if the user chooses no kind of cluster.
; RUN: sed 's/i32 -1, i32 1/i32 -1, i32 -1/' %s | %{llc} | FileCheck %s --check-prefix=DEFAULT
; DEFAULT: OpTaskSequenceCreateINTEL %[[#]] %[[#]] 4294967295 4294967295 2 3

; CHECK: OpCapability TaskSequenceINTEL
; CHECK: OpExtension "SPV_INTEL_task_sequence"
; CHECK: OpName %[[#TWICE:]] "twice"
; CHECK: %[[#TYPE:]] = OpTypeTaskSequenceINTEL
; CHECK: %[[#TASKS:]] = OpTaskSequenceCreateINTEL %[[#TYPE]] %[[#TWICE]] {{-1|4294967295}} 1 2 3
; CHECK: OpTaskSequenceAsyncINTEL %[[#TASKS]] %[[#]]
; CHECK: OpTaskSequenceGetINTEL %[[#]] %[[#TASKS]]
; CHECK: OpTaskSequenceReleaseINTEL %[[#TASKS]]
%Tasks = type target("spirv.TaskSequenceINTEL")

define internal spir_func i32 @twice(i32 %x) {
  %r = shl i32 %x, 1
  ret i32 %r
}

define spir_func i32 @f(i32 %x) {
  %tasks = call spir_func %Tasks @__spirv_TaskSequenceCreateINTEL(ptr @twice, i32 -1, i32 1, i32 2, i32 3)
  call spir_func void @__spirv_TaskSequenceAsyncINTEL(%Tasks %tasks, i32 %x)
  %r = call spir_func i32 @__spirv_TaskSequenceGetINTEL(%Tasks %tasks)
  call spir_func void @__spirv_TaskSequenceReleaseINTEL(%Tasks %tasks)
  ret i32 %r
}

declare spir_func %Tasks @__spirv_TaskSequenceCreateINTEL(ptr, i32, i32, i32, i32)
declare spir_func void @__spirv_TaskSequenceAsyncINTEL(%Tasks, i32)
declare spir_func i32 @__spirv_TaskSequenceGetINTEL(%Tasks)
declare spir_func void @__spirv_TaskSequenceReleaseINTEL(%Tasks)
