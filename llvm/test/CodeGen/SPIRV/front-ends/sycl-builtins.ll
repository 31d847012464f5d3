;; What SYCL's headers and DPC++ write beyond the instructions' own forms.
; RUN: llc -mtriple=spirv64 %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 %s -o - -filetype=obj | spirv-val %}
; RUN: sed 's/{ i64, i64 }/{ i64, i32 }/; /%high =/s/, 1$/, 0/' %s | not llc -mtriple=spirv64 -o /dev/null 2>&1 | FileCheck %s --check-prefix=PAIR
; RUN: sed 's/fpbuiltin.exp/fpbuiltin.unheard/' %s | not llc -mtriple=spirv64 -o /dev/null 2>&1 | FileCheck %s --check-prefix=UNKNOWN
; PAIR: invalid call of '__spirv_IAddCarry': the result must be a struct of two values like the operands
; UNKNOWN: cannot lower 'llvm.fpbuiltin.unheard.f32': it is no operation on these types
;; PoCL lacks OpIAddCarry.
; EXECUTE-ON: intel
; EXECUTE: -1 3 3
; EXECUTE: 5 3 8

; CHECK: OpIAddCarry
declare spir_func void @__spirv_IAddCarry(ptr sret({ i64, i64 }), i64, i64)
define spir_func i64 @test(i64 %a, i64 %b) {
  %slot = alloca { i64, i64 }
  call spir_func void @__spirv_IAddCarry(ptr sret({ i64, i64 }) %slot, i64 %a, i64 %b)
  %both = load { i64, i64 }, ptr %slot
  %low = extractvalue { i64, i64 } %both, 0
  %high = extractvalue { i64, i64 } %both, 1
  %r = add i64 %low, %high
  ret i64 %r
}

; CHECK: OpFDiv
; CHECK: OpExtInst %[[#]] %[[#]] exp
; CHECK: %[[#SINE:]] = OpExtInst %[[#]] %[[#]] sincos
; CHECK: OpStore %[[#]] %[[#SINE]]
declare float @llvm.fpbuiltin.fdiv.f32(float, float)
declare float @llvm.fpbuiltin.exp.f32(float)
declare void @llvm.fpbuiltin.sincos.f32(float, ptr, ptr)
define spir_func void @with_largest_error(float %x, ptr %sine, ptr %cosine) {
  %q = call float @llvm.fpbuiltin.fdiv.f32(float %x, float 10.0) "fpbuiltin-max-error"="2.5"
  %e = call float @llvm.fpbuiltin.exp.f32(float %q) "fpbuiltin-max-error"="4.0"
  call void @llvm.fpbuiltin.sincos.f32(float %e, ptr %sine, ptr %cosine)
  ret void
}

; CHECK: OpImageRead
declare spir_func <4 x float> @__spirv_ImageFetch(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), <2 x i32>)
define spir_func <4 x float> @fetch(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, <2 x i32> %at) {
  %texel = call spir_func <4 x float> @__spirv_ImageFetch(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, <2 x i32> %at)
  ret <4 x float> %texel
}
