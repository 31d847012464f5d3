; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_subgroup_requirements -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: NamedSubgroupSizeINTEL needs SPV_INTEL_subgroup_requirements
; RUN: sed 's/i32 -1/i32 -2/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: invalid !intel_reqd_sub_group_size

; CHECK: OpCapability SubgroupRequirementsINTEL
; CHECK: OpExecutionMode %[[#]] NamedSubgroupSizeINTEL PrimarySubgroupSizeINTEL
define spir_kernel void @k() !intel_reqd_sub_group_size !{i32 -1} {
  ret void
}
