; DEFINE: %{llc} = llc -mtriple=spirv64v1.6 --spirv-ext=+SPV_INTEL_int4,+SPV_KHR_cooperative_matrix -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: sed '/matrix/d' %s | llc -mtriple=spirv64 | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension
; The extension has no arithmetic.
; RUN: sed '/matrix/d; s/select i1 %c,/add/; s/, i4 3$/, 3/' %s | %{llc} | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension
; OFF: OpTypeInt 8 0

; CHECK: OpCapability Int4TypeINTEL
; CHECK: OpCapability Int4CooperativeMatrixINTEL
; CHECK: %[[#INT4:]] = OpTypeInt 4 0
; CHECK: OpTypeCooperativeMatrixKHR %[[#INT4]]
; CHECK: %[[#X:]] = OpUConvert %[[#INT4]]
; CHECK: %[[#Y:]] = OpSelect %[[#INT4]] %[[#]] %[[#X]]
; CHECK: OpStore %[[#]] %[[#Y]]
define spir_func i32 @f(i32 %a, i1 %c) {
  %slot = alloca i4
  %matrix = alloca target("spirv.CooperativeMatrixKHR", i4, 3, 8, 8, 0)
  %x = trunc i32 %a to i4
  %y = select i1 %c, i4 %x, i4 3
  store i4 %y, ptr %slot
  %z = load i4, ptr %slot
  %r = sext i4 %z to i32
  ret i32 %r
}
