; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_fpga_reg -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension
; OFF: warning: {{.*}}a hint is ignored: OpFPGARegINTEL needs SPV_INTEL_fpga_reg
; RUN: sed 's/ptr @__spirv_FPGARegINTEL/i32 @__spirv_FPGARegINTEL/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: invalid call of '__spirv_FPGARegINTEL'

; CHECK: OpCapability FPGARegINTEL
; CHECK: %[[#X:]] = OpFunctionParameter %[[#INT:]]
; CHECK: %[[#HELD:]] = OpFPGARegINTEL %[[#INT]] %[[#X]]
; CHECK: %[[#Q:]] = OpFPGARegINTEL
; CHECK: OpStore %[[#Q]] %[[#HELD]]
; CHECK: OpFPGARegINTEL
@text = private addrspace(1) constant [25 x i8] c"__builtin_intel_fpga_reg\00", section "llvm.metadata"
define spir_func void @f(i32 %x, ptr %p) {
  %held = call i32 @llvm.annotation(i32 %x, ptr addrspace(1) @text, ptr addrspace(1) null, i32 0)
  %q = call ptr @llvm.ptr.annotation(ptr %p, ptr addrspace(1) @text, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  store i32 %held, ptr %q
  call ptr @__spirv_FPGARegINTEL(ptr %p)
  ret void
}
declare ptr @__spirv_FPGARegINTEL(ptr)
