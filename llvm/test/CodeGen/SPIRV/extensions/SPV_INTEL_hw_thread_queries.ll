;; spirv-val does not know this draft, so the words are checked.
; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_hw_thread_queries -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %{llc} %s -filetype=obj | od -An -v -tu4 | xargs | FileCheck %s --check-prefix=WORDS
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: BuiltIn SubDeviceIDINTEL needs SPV_INTEL_hw_thread_queries

; CHECK: OpCapability HWThreadQueryINTEL
; CHECK: OpExtension "SPV_INTEL_hw_thread_queries"
; CHECK: OpDecorate %[[#PART:]] BuiltIn SubDeviceIDINTEL
; CHECK: OpDecorate %[[#THREAD:]] BuiltIn GlobalHWThreadIDINTEL
; CHECK: OpLoad %[[#]] %[[#PART]]
; CHECK: OpLoad %[[#]] %[[#THREAD]]
; WORDS: 131089 6134
; WORDS-SAME: 262215 [[#]] 11 6135
; WORDS-SAME: 262215 [[#]] 11 6136
define spir_kernel void @k(ptr addrspace(1) %out) {
  %part = call spir_func i32 @__spirv_BuiltInSubDeviceIDINTEL()
  %thread = call spir_func i32 @__spirv_BuiltInGlobalHWThreadIDINTEL()
  %both = add i32 %part, %thread
  store i32 %both, ptr addrspace(1) %out
  ret void
}

declare spir_func i32 @__spirv_BuiltInSubDeviceIDINTEL()
declare spir_func i32 @__spirv_BuiltInGlobalHWThreadIDINTEL()
