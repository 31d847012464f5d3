; DEFINE: %{llc} = llc -mtriple=spirv64-unknown-vulkan1.3 -o - %s
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_KHR_workgroup_memory_explicit_layout
; RUN: %{on} | FileCheck %s
; RUN: %if spirv-tools %{ %{on} -filetype=obj | spirv-val --target-env vulkan1.3 %}
; RUN: %{llc} --spirv-ext=all | FileCheck %s --check-prefix=OFF --implicit-check-not=ExplicitLayout
; OFF-COUNT-4: OpStore

; CHECK-DAG: OpCapability WorkgroupMemoryExplicitLayoutKHR
; CHECK-DAG: OpCapability WorkgroupMemoryExplicitLayout8BitAccessKHR
; CHECK: OpExtension "SPV_KHR_workgroup_memory_explicit_layout"
;; The bytes have a view as floats, and the count lies behind both.
; CHECK-DAG: OpMemberDecorate %[[#]] 0 Offset 64
; CHECK-DAG: OpDecorate %[[#]] Aliased
; CHECK-COUNT-3: OpVariable %[[#]] Workgroup
; CHECK: OpFunction
; CHECK-NOT: OpShift{{.*}}
; CHECK: OpReturn
@bytes = internal addrspace(3) global [64 x i8] undef, align 4
@count = internal addrspace(3) global i32 undef

define spir_kernel void @k(ptr addrspace(1) %out, float %value, i32 %i, i32 %j) {
  %word = getelementptr float, ptr addrspace(3) @bytes, i32 %i
  store float %value, ptr addrspace(3) %word, align 4
  store volatile i32 %i, ptr addrspace(3) @count
  %byte = getelementptr i8, ptr addrspace(3) @bytes, i32 %j
  %x = load i8, ptr addrspace(3) %byte
  store i8 %x, ptr addrspace(1) %out
  ret void
}
