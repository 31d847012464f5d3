; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_KHR_integer_dot_product -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64v1.6 %s -o - | FileCheck %s --check-prefix=CORE --implicit-check-not=OpExtension
; CORE: OpSDot
; RUN: llc -mtriple=spirv64 %s -o - | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension --implicit-check-not=Dot
; OFF: OpIMul
; RUN: sed 's/i32 -100, i32 0)/i32 -100)/; s/(i32, i32, i32, i32)/(i32, i32, i32)/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: the factors must be vectors, or 32-bit integers with a format
; EXECUTE-WITH: SPV_KHR_integer_dot_product
; EXECUTE-ALSO-WITHOUT
; EXECUTE: 0x1020304 0x1010101 6442451304
; EXECUTE: 0x80ff7f01 0xff80027f 6442354415
; EXECUTE: 0xffffffff 0xffffffff 6442447883

; CHECK-DAG: OpCapability DotProduct{{$}}
; CHECK-DAG: OpCapability DotProductInput4x8Bit{{$}}
; CHECK-DAG: OpCapability DotProductInput4x8BitPacked
; CHECK: OpExtension "SPV_KHR_integer_dot_product"
; CHECK: %[[#A:]] = OpUConvert
; CHECK: %[[#B:]] = OpUConvert
; CHECK: OpSDot
; CHECK: OpSUDot %[[#]] %[[#B]] %[[#A]] PackedVectorFormat4x8Bit
; CHECK: OpUDotAccSat %[[#]] %[[#A]] %[[#B]] %[[#]] PackedVectorFormat4x8Bit
; CHECK: OpSUDotAccSat
declare spir_func i32 @_Z3dotDv4_cS_(<4 x i8>, <4 x i8>)
declare spir_func i32 @_Z20dot_4x8packed_us_intjj(i32, i32)
declare spir_func i32 @__spirv_UDotAccSatKHR(i32, i32, i32, i32)
declare spir_func i32 @__spirv_SUDotAccSat(<4 x i8>, <4 x i8>, i32)

define spir_func i64 @test(i64 %x, i64 %y) {
  %a = trunc i64 %x to i32
  %b = trunc i64 %y to i32
  %as = bitcast i32 %a to <4 x i8>
  %bs = bitcast i32 %b to <4 x i8>
  %signed = call spir_func i32 @_Z3dotDv4_cS_(<4 x i8> %as, <4 x i8> %bs)
  %mixed = call spir_func i32 @_Z20dot_4x8packed_us_intjj(i32 %a, i32 %b)
  %high = call spir_func i32 @__spirv_UDotAccSatKHR(i32 %a, i32 %b, i32 -100, i32 0)
  %low = call spir_func i32 @__spirv_SUDotAccSat(<4 x i8> %as, <4 x i8> %bs, i32 -2147483548)
  %r0 = sext i32 %signed to i64
  %w1 = sext i32 %mixed to i64
  %w2 = zext i32 %high to i64
  %w3 = sext i32 %low to i64
  %m1 = mul i64 %w1, 3
  %m2 = mul i64 %w2, 5
  %m3 = mul i64 %w3, 7
  %r1 = add i64 %r0, %m1
  %r2 = add i64 %r1, %m2
  %r3 = add i64 %r2, %m3
  ret i64 %r3
}
