; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_masked_gather_scatter -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension
; OFF: OpLoad
; EXECUTE-WITH: SPV_INTEL_masked_gather_scatter
; EXECUTE-ALSO-WITHOUT
; EXECUTE: 5 1 49
; EXECUTE: 5 0 14

; CHECK: OpCapability MaskedGatherScatterINTEL
; CHECK: %[[#POINTER:]] = OpTypePointer Function %[[#]]{{$}}
; CHECK: %[[#TO:]] = OpConvertUToPtr %[[#VECTOR:]]
; CHECK: OpMaskedScatterINTEL %[[#]] %[[#TO]] 8 %[[#]]
; CHECK: %[[#FROM:]] = OpConvertUToPtr %[[#VECTOR]]
; CHECK: OpMaskedGatherINTEL %[[#]] %[[#FROM]] 8 %[[#]] %[[#]]
define spir_func i64 @test(i64 %a, i64 %b) {
  %array = alloca [4 x i64]
  %pointers = getelementptr i64, ptr %array, <2 x i64> <i64 3, i64 1>
  %values = insertelement <2 x i64> <i64 0, i64 44>, i64 %a, i32 0
  call void @llvm.masked.scatter.v2i64.v2p0(<2 x i64> %values, <2 x ptr> %pointers, i32 8, <2 x i1> <i1 1, i1 1>)
  %wanted = trunc i64 %b to i1
  %mask = insertelement <2 x i1> <i1 1, i1 1>, i1 %wanted, i32 1
  %back = call <2 x i64> @llvm.masked.gather.v2i64.v2p0(<2 x ptr> %pointers, i32 8, <2 x i1> %mask, <2 x i64> <i64 8, i64 9>)
  %r = call i64 @llvm.vector.reduce.add(<2 x i64> %back)
  ret i64 %r
}
declare void @llvm.masked.scatter.v2i64.v2p0(<2 x i64>, <2 x ptr>, i32, <2 x i1>)
declare <2 x i64> @llvm.masked.gather.v2i64.v2p0(<2 x ptr>, i32, <2 x i1>, <2 x i64>)
