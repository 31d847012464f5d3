; RUN: split-file %s %t
; DEFINE: %{llc} = llc -verify-machineinstrs -mtriple=spirv64 -o -
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_INTEL_ternary_bitwise_function
; RUN: %{on} -O2 %t/good.ll | FileCheck %s --check-prefixes=CHECK,O2 --implicit-check-not=OpBitwise
; RUN: %{on} -O0 %t/good.ll | FileCheck %s --implicit-check-not=OpBitwiseFunction
; RUN: %if spirv-tools %{ %{on} %t/good.ll -filetype=obj | spirv-val %}
; RUN: %{llc} %t/good.ll | FileCheck %s --check-prefix=OFF --implicit-check-not=INTEL
; RUN: %if spirv-tools %{ %{llc} %t/good.ll -filetype=obj | spirv-val %}
; RUN: not %{on} %t/bad.ll 2>&1 | FileCheck %s --check-prefix=BAD

;--- good.ll
; CHECK: OpCapability TernaryBitwiseFunctionINTEL
; CHECK: OpExtension "SPV_INTEL_ternary_bitwise_function"
; CHECK: %[[#parity:]] = OpConstant %[[#]] 150
; O2: %[[#choice:]] = OpConstant %[[#]] 216

; CHECK-LABEL: Begin function builtin
; CHECK: %[[#a:]] = OpFunctionParameter %[[#type:]]
; CHECK: OpBitwiseFunctionINTEL %[[#type]] %[[#a]] %[[#a+1]] %[[#a+2]] %[[#parity]]
; OFF-LABEL: Begin function builtin
; OFF-COUNT-2: OpBitwiseXor
; OFF-NEXT: OpReturnValue
define spir_func <2 x i16> @builtin(<2 x i16> %a, <2 x i16> %b, <2 x i16> %c) {
  %r = call spir_func <2 x i16> @__spirv_BitwiseFunctionINTEL(<2 x i16> %a, <2 x i16> %b, <2 x i16> %c, i32 150)
  ret <2 x i16> %r
}
declare spir_func <2 x i16> @__spirv_BitwiseFunctionINTEL(<2 x i16>, <2 x i16>, <2 x i16>, i32)

; O2-LABEL: Begin function tree
; O2: %[[#a:]] = OpFunctionParameter %[[#type:]]
; O2: OpBitwiseFunctionINTEL %[[#type]] %[[#a]] %[[#a+1]] %[[#a+2]] %[[#choice]]
define spir_func i32 @tree(i32 %a, i32 %b, i32 %c) {
  %set = and i32 %a, %b
  %not = xor i32 %a, -1
  br label %next
next:
  %clear = and i32 %not, %c
  %r = or i32 %set, %clear
  ret i32 %r
}

;; An inner result has another use.
; O2-LABEL: Begin function shared
; O2: OpBitwiseAnd
; O2: OpBitwiseXor
; O2: OpBitwiseOr
define spir_func i32 @shared(i32 %a, i32 %b, i32 %c, ptr %p) {
  %both = and i32 %a, %b
  store i32 %both, ptr %p
  %mixed = xor i32 %both, %c
  %r = or i32 %mixed, %a
  ret i32 %r
}

;--- bad.ll
; BAD: error: {{.*}} operand 4 is 'i32', but must be a constant from 0 to 255
; BAD: error: {{.*}} operand 4 is 'i32', but must be a constant from 0 to 255
define spir_func void @f(i32 %a) {
  call spir_func i32 @__spirv_BitwiseFunctionINTEL(i32 %a, i32 %a, i32 %a, i32 256)
  call spir_func i32 @__spirv_BitwiseFunctionINTEL(i32 %a, i32 %a, i32 %a, i32 %a)
  ret void
}
declare spir_func i32 @__spirv_BitwiseFunctionINTEL(i32, i32, i32, i32)
