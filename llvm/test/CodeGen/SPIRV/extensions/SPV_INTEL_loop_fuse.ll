; RUN: split-file %s %t
; DEFINE: %{llc} = llc -verify-machineinstrs -mtriple=spirv64 -o -
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_INTEL_loop_fuse
; RUN: %{on} %t/good.ll | FileCheck %s
; RUN: %{on} -filetype=obj %t/good.ll | od -An -tu4 -v -w4096 | FileCheck %s --check-prefix=WORDS
; RUN: %{llc} %t/good.ll 2>%t/log | FileCheck %s --check-prefix=OFF --implicit-check-not=INTEL
; RUN: FileCheck %s --check-prefix=WARN <%t/log
; RUN: not %{on} %t/bad.ll 2>&1 | FileCheck %s --check-prefix=BAD

;--- good.ll
;; spirv-val's grammar lacks the two literals. 327751 is OpDecorate with 5 words.
; WORDS: 327751 [[#]] 5907 3 1
; OFF: OpEntryPoint
; WARN: warning: in function 'fuse': !loop_fuse is ignored: {{.*}}; add --spirv-ext=+SPV_INTEL_loop_fuse
; CHECK-DAG: OpCapability LoopFuseINTEL
; CHECK: OpExtension "SPV_INTEL_loop_fuse"

; CHECK-DAG: OpEntryPoint Kernel %[[#fuse:]] "fuse"
; CHECK-DAG: OpDecorate %[[#fuse]] FuseLoopsInFunctionINTEL 3 1{{$}}
define spir_kernel void @fuse() !loop_fuse !{i32 3, i32 1} { ret void }

;--- bad.ll
; BAD: error: in function 'k': invalid !loop_fuse:
define spir_kernel void @k() !loop_fuse !{i32 3, i32 2} { ret void }
