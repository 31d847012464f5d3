;; Long vectors stay whole in an ESIMD module, or if literal lengths are asked for.
; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_vector_compute -o -
; RUN: %{llc} %s --spirv-long-vector-type=literal | FileCheck %s
; RUN: sed '/^define/s/{/"VCFunction" {/' %s | %{llc} | FileCheck %s
; RUN: %{llc} %s | FileCheck %s --check-prefix=SPLIT --implicit-check-not=INTEL
; RUN: %{llc} %s --spirv-long-vector-type=literal --spirv-ext=+SPV_EXT_long_vector | FileCheck %s --check-prefix=NEWER --implicit-check-not=INTEL
; EXECUTE-WITH: SPV_INTEL_vector_compute --spirv-long-vector-type=literal
; EXECUTE: 3 4 49

; CHECK: OpCapability VectorAnyINTEL
; CHECK: OpTypeVector %[[#]] 7
; SPLIT: OpTypeVector %[[#]] 4
; NEWER: OpCapability LongVectorEXT
define spir_func i64 @test(i64 %a, i64 %b) {
  %first = insertelement <7 x i64> poison, i64 %a, i32 0
  %all = shufflevector <7 x i64> %first, <7 x i64> poison, <7 x i32> zeroinitializer
  %steps = add <7 x i64> %all, <i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7>
  %r = call i64 @llvm.vector.reduce.add.v7i64(<7 x i64> %steps)
  ret i64 %r
}
