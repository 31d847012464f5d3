; RUN: split-file %s %t
; DEFINE: %{llc} = llc -verify-machineinstrs -mtriple=spirv64 -o -
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_ALTERA_arbitrary_precision_floating_point,+SPV_ALTERA_arbitrary_precision_integers
; RUN: %{on} %t/good.ll | FileCheck %s
; RUN: %if spirv-tools %{ %{on} %t/good.ll -filetype=obj | spirv-val %}
; RUN: not %{llc} %t/good.ll 2>&1 | FileCheck %s --check-prefix=OFF
; RUN: not %{on} %t/bad.ll 2>&1 | FileCheck %s --check-prefix=BAD

;--- good.ll
;; One instruction of each signature; test_grammar.py checks every number.
; CHECK: OpCapability ArbitraryPrecisionFloatingPointALTERA
; CHECK: OpExtension "SPV_ALTERA_arbitrary_precision_floating_point"
; CHECK: %[[#a:]] = OpFunctionParameter %[[#i13:]]
; CHECK: %[[#b:]] = OpFunctionParameter %[[#i20:]]
; CHECK: OpArbitraryFloatAddALTERA %[[#i20]] %[[#a]] 7 %[[#b]] 12 11 0 2 1{{$}}
; CHECK: OpArbitraryFloatGEALTERA %[[#]] %[[#a]] 7 %[[#b]] 12{{$}}
; CHECK: OpArbitraryFloatSinALTERA %[[#i20]] %[[#a]] 7 11 1 3 0{{$}}
; CHECK: OpArbitraryFloatSinCosALTERA %[[#]] %[[#a]] 7 11 1 3 0{{$}}
; CHECK: OpArbitraryFloatSinCosPiALTERA %[[#]] %[[#a]] 7 11 1 3 0{{$}}
; CHECK: OpArbitraryFloatCastFromIntALTERA %[[#i20]] %[[#a]] 11 1 0 2 1{{$}}
; CHECK: OpArbitraryFloatCastToIntALTERA %[[#i20]] %[[#a]] 7 0 0 2 1{{$}}
; CHECK: OpArbitraryFloatPowNALTERA %[[#i20]] %[[#a]] 7 %[[#b]] 1 11 0 2 1{{$}}
; OFF: error: in function 'direct': {{.*}}; add --spirv-ext={{.*}}+SPV_INTEL_arbitrary_precision_floating_point
define spir_func void @direct(i13 %a, i20 %b) {
  call spir_func i20 @__spirv_ArbitraryFloatAddINTEL(i13 %a, i32 7, i20 %b, i32 12, i32 11, i32 0, i32 2, i32 1)
  call spir_func i1 @__spirv_ArbitraryFloatGEALTERA(i13 %a, i32 7, i20 %b, i32 12)
  call spir_func i20 @__spirv_ArbitraryFloatSinINTEL(i13 %a, i32 7, i32 11, i32 1, i32 3, i32 0)
  call spir_func i40 @__spirv_ArbitraryFloatSinCosINTEL(i13 %a, i32 7, i32 11, i32 1, i32 3, i32 0)
  call spir_func <2 x i20> @__spirv_ArbitraryFloatSinCosPiINTEL(i13 %a, i32 7, i32 11, i32 1, i32 3, i32 0)
  call spir_func i20 @__spirv_ArbitraryFloatCastFromIntINTEL(i13 %a, i32 11, i1 true, i32 0, i32 2, i32 1)
  call spir_func i20 @__spirv_ArbitraryFloatCastToIntINTEL(i13 %a, i32 7, i1 false, i32 0, i32 2, i32 1)
  call spir_func i20 @__spirv_ArbitraryFloatPowNINTEL(i13 %a, i32 7, i20 %b, i1 true, i32 11, i32 0, i32 2, i32 1)
  ret void
}

; CHECK: %[[#out:]] = OpFunctionParameter
; CHECK: %[[#in:]] = OpFunctionParameter
; CHECK: %[[#x:]] = OpLoad %[[#]] %[[#in]]
; CHECK: %[[#root:]] = OpArbitraryFloatSqrtALTERA %[[#]] %[[#x]] 60 50 0 0 0{{$}}
; CHECK: OpStore %[[#out]] %[[#root]]
define spir_func void @in_memory(ptr %out, ptr %in) {
  call spir_func void @__spirv_ArbitraryFloatSqrtINTEL(ptr sret(i66) %out, ptr byval(i80) %in, i32 60, i32 50, i32 0, i32 0, i32 0)
  ret void
}
declare spir_func i20 @__spirv_ArbitraryFloatAddINTEL(i13, i32, i20, i32, i32, i32, i32, i32)
declare spir_func i1 @__spirv_ArbitraryFloatGEALTERA(i13, i32, i20, i32)
declare spir_func i20 @__spirv_ArbitraryFloatSinINTEL(i13, i32, i32, i32, i32, i32)
declare spir_func i40 @__spirv_ArbitraryFloatSinCosINTEL(i13, i32, i32, i32, i32, i32)
declare spir_func <2 x i20> @__spirv_ArbitraryFloatSinCosPiINTEL(i13, i32, i32, i32, i32, i32)
declare spir_func i20 @__spirv_ArbitraryFloatCastFromIntINTEL(i13, i32, i1, i32, i32, i32)
declare spir_func i20 @__spirv_ArbitraryFloatCastToIntINTEL(i13, i32, i1, i32, i32, i32)
declare spir_func i20 @__spirv_ArbitraryFloatPowNINTEL(i13, i32, i20, i1, i32, i32, i32, i32)
declare spir_func void @__spirv_ArbitraryFloatSqrtINTEL(ptr, ptr, i32, i32, i32, i32, i32)

;--- bad.ll
; BAD-DAG: error: {{.*}} operand 2 is 'i32', but must be a mantissa width below the width of operand 1
; BAD-DAG: error: {{.*}} operand 2 is 'i32', but must be an integer constant
; BAD-DAG: error: {{.*}} operand 1 is 'float', but must be of integer type
define spir_func void @f(i13 %a, i32 %n) {
  call spir_func i13 @__spirv_ArbitraryFloatLogINTEL(i13 %a, i32 13, i32 7, i32 0, i32 0, i32 0)
  call spir_func i13 @__spirv_ArbitraryFloatLogINTEL(i13 %a, i32 %n, i32 7, i32 0, i32 0, i32 0)
  call spir_func i13 @__spirv_ArbitraryFloatExpINTEL(float 1.0, i32 7, i32 7, i32 0, i32 0, i32 0)
  ret void
}
declare spir_func i13 @__spirv_ArbitraryFloatLogINTEL(i13, i32, i32, i32, i32, i32)
declare spir_func i13 @__spirv_ArbitraryFloatExpINTEL(float, i32, i32, i32, i32, i32)
