; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_float4 -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension
; OFF: OpShiftLeftLogical

; CHECK: OpCapability Float4E2M1INTEL
; CHECK: %[[#E2M1:]] = OpTypeFloat 4 Float4E2M1INTEL
; CHECK: %[[#TWO:]] = OpTypeVector %[[#E2M1]] 2
; CHECK: %[[#X:]] = OpFConvert %[[#TWO]]
; CHECK: OpBitcast %[[#]] %[[#X]]
define spir_func i4 @convertfp16toe2m1intel(half %x) {
  %r = call i4 @__builtin_spirv_ConvertFP16ToE2M1INTEL(half %x)
  ret i4 %r
}
declare i4 @__builtin_spirv_ConvertFP16ToE2M1INTEL(half)
