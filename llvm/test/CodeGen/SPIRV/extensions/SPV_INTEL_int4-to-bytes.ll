;; Each number of 4 bits is widened with its sign.
; RUN: llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_int4 %s -o - 2>&1 | FileCheck %s --implicit-check-not=Import{{$}} --implicit-check-not=warning
; CHECK: OpSConvert
; EXECUTE: 0x8f70 0 0xf8ff0700

define spir_func i64 @test(i64 %packed, i64 %unused) {
  %four = trunc i64 %packed to i16
  %bytes = call spir_func <4 x i8> @_Z38__builtin_spirv_ConvertInt4ToInt8INTELs(i16 %four)
  %word = bitcast <4 x i8> %bytes to i32
  %r = zext i32 %word to i64
  ret i64 %r
}
declare spir_func <4 x i8> @_Z38__builtin_spirv_ConvertInt4ToInt8INTELs(i16)
