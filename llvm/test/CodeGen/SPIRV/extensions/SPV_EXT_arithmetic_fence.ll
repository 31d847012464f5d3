; RUN: split-file %s %t
; DEFINE: %{llc} = llc -verify-machineinstrs -mtriple=spirv64 -o -
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_EXT_arithmetic_fence,+SPV_KHR_float_controls2
; RUN: %{on} %t/good.ll | FileCheck %s
; RUN: %if spirv-tools %{ %{on} %t/good.ll -filetype=obj | spirv-val %}
; RUN: %{llc} --spirv-ext=+SPV_KHR_float_controls2 %t/good.ll | FileCheck %s --check-prefix=OFF --implicit-check-not=Fence --implicit-check-not=Allow
; RUN: not %{on} %t/bad.ll 2>&1 | FileCheck %s --check-prefix=BAD

;--- good.ll
; CHECK: OpCapability ArithmeticFenceEXT
; CHECK: OpExtension "SPV_EXT_arithmetic_fence"
; CHECK: FPFastMathMode NSZ|AllowReassoc
; CHECK: %[[#sum:]] = OpFAdd %[[#type:]]
; CHECK: %[[#kept:]] = OpArithmeticFenceEXT %[[#type]] %[[#sum]]
; CHECK: OpFSub %[[#type]] %[[#kept]]
; OFF: FPFastMathMode NSZ{{$}}
; OFF: %[[#sum:]] = OpFAdd %[[#type:]]
; OFF: OpFSub %[[#type]] %[[#sum]]
define spir_func <2 x float> @f(<2 x float> %x, <2 x float> %y) {
  %sum = fadd reassoc nsz <2 x float> %x, %y
  %kept = call <2 x float> @llvm.arithmetic.fence(<2 x float> %sum)
  %r = fsub reassoc nsz <2 x float> %kept, %x
  ret <2 x float> %r
}

;--- bad.ll
; BAD: error: in function 'f': invalid call of '__spirv_ArithmeticFenceEXT': {{.*}} must be of float type
define spir_func void @f(i32 %x) {
  call spir_func i32 @__spirv_ArithmeticFenceEXT(i32 %x)
  ret void
}
declare spir_func i32 @__spirv_ArithmeticFenceEXT(i32)
