;; A frozen aggregate has one value in each member, wherever its holes come from.
; RUN: llc -mtriple=spirv64 %s -o - | FileCheck %s --implicit-check-not=OpUndef
; CHECK: OpFunctionEnd
; EXECUTE: 5 0 6

%pair = type { i64, <2 x i64> }

define internal spir_func %pair @half_filled() noinline {
  ret %pair { i64 undef, <2 x i64> <i64 1, i64 poison> }
}

define spir_func i64 @test(i64 %x, i64 %unused) {
  %table = freeze [2 x %pair] [%pair { i64 1, <2 x i64> <i64 poison, i64 2> }, %pair undef]
  %built = insertvalue [2 x i64] poison, i64 %x, 0
  %frozen = freeze [2 x i64] %built
  %returned = call spir_func %pair @half_filled()
  %fixed = freeze %pair %returned
  %one = extractvalue [2 x %pair] %table, 0, 0
  %own = extractvalue [2 x i64] %frozen, 0
  %a = extractvalue %pair %fixed, 0
  %b = extractvalue %pair %fixed, 0
  %zero = xor i64 %a, %b
  %sum = add i64 %one, %own
  %r = add i64 %sum, %zero
  ret i64 %r
}
