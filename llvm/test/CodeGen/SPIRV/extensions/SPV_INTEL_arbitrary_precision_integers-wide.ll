; RUN: split-file %s %t
; DEFINE: %{llc} = llc -verify-machineinstrs -mtriple=spirv64 -o -
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_ALTERA_arbitrary_precision_integers
; RUN: %{on} %t/good.ll | FileCheck %s
; RUN: %{on} %t/good.ll -filetype=obj | od -An -tu4 -v -w65536 | FileCheck %s --check-prefix=WORDS
; RUN: %if spirv-tools %{ %{on} %t/good.ll -filetype=obj | spirv-val %}
; RUN: %{llc} %t/good.ll | FileCheck %s --check-prefix=OFF --implicit-check-not=ALTERA --implicit-check-not=INTEL
; RUN: %if spirv-tools %{ %{llc} %t/good.ll -filetype=obj | spirv-val %}
; RUN: not %{on} %t/bad.ll 2>&1 | FileCheck %s --check-prefix=BAD

;--- good.ll
; CHECK: OpCapability ArbitraryPrecisionIntegersALTERA
; CHECK: OpExtension "SPV_ALTERA_arbitrary_precision_integers"
; CHECK-DAG: %[[#i70:]] = OpTypeInt 70 0
; CHECK-DAG: %[[#i1024:]] = OpTypeInt 1024 0
; CHECK-DAG: %[[#big:]] = OpConstant %[[#i70]] 36893488147419103237{{$}}
; CHECK: OpIAdd %[[#i70]] %[[#]] %[[#big]]
; CHECK: %[[#square:]] = OpIMul %[[#i1024]]
; CHECK-NEXT: OpUDiv %[[#i1024]] %[[#square]]

;; 2^65 + 5 and -1 as constants, then 2^64 + 7 as the case of a switch.
; WORDS: 393259 [[TYPE:[0-9]+]] [[#]] 5 0 2 {{.*}}393259 [[TYPE]] [[#]] 4294967295 4294967295 63 {{.*}}459003 [[#]] [[#]] 7 0 1

; OFF: %[[#i64:]] = OpTypeInt 64 0
; OFF-NOT: OpTypeInt {{70|1024}}
; OFF: OpIAdd %[[#i64]]
define spir_func i70 @add(i70 %x) {
  %sum = add i70 %x, 36893488147419103237
  switch i70 %sum, label %other [i70 18446744073709551623, label %match]
match:
  ret i70 -1
other:
  ret i70 %sum
}

define spir_func i1024 @square(i1024 %x) {
  %square = mul i1024 %x, %x
  %r = udiv i1024 %square, %x
  ret i1024 %r
}

;--- bad.ll
; BAD: error: in function 'f': the type 'i4097' is wider than the limit of 4096
define spir_func void @f(i4097) { ret void }
