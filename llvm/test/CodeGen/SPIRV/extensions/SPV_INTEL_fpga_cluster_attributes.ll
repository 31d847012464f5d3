; RUN: split-file %s %t
; DEFINE: %{llc} = llc -verify-machineinstrs -mtriple=spirv64 -o -
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_INTEL_fpga_cluster_attributes
; RUN: %{on} %t/enable.ll | FileCheck %s --check-prefix=ENABLE -DV=INTEL --implicit-check-not=Stall --implicit-check-not=V2
; RUN: %{llc} --spirv-ext=+SPV_ALTERA_fpga_cluster_attributes %t/enable.ll | FileCheck %s --check-prefix=ENABLE -DV=ALTERA
; RUN: %{on},+SPV_ALTERA_fpga_cluster_attributes %t/enable.ll | FileCheck %s --check-prefix=ENABLE -DV=INTEL
; RUN: %{on} %t/free.ll | FileCheck %s --check-prefix=FREE --implicit-check-not=FPGAClusterAttributesINTEL
; RUN: %if spirv-tools %{ %{on} -filetype=obj %t/enable.ll | spirv-val %}
; RUN: %if spirv-tools %{ %{on} -filetype=obj %t/free.ll | spirv-val %}
; RUN: %{llc} %t/free.ll 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension --implicit-check-not=Stall
; RUN: not %{on} %t/bad.ll 2>&1 | FileCheck %s --check-prefix=BAD

;--- enable.ll
; ENABLE: OpCapability FPGAClusterAttributes[[V]]
; ENABLE: OpExtension "SPV_[[V]]_fpga_cluster_attributes"
; ENABLE: OpEntryPoint Kernel %[[#Entry:]] "a"
; ENABLE: OpName %[[#A:]] "a"
; ENABLE: OpName %[[#B:]] "b"
; ENABLE: OpDecorate %[[#A]] StallEnable[[V]]{{$}}
; ENABLE: OpDecorate %[[#B]] StallEnable[[V]]{{$}}
; ENABLE: OpDecorate %[[#Entry]] StallEnable[[V]]{{$}}
define spir_kernel void @a() !stall_enable !0 { ret void }
define spir_func void @b() !stall_enable !0 { ret void }
define spir_func void @zero() !stall_enable !{i32 0} !stall_free !{i32 0} { ret void }
!0 = !{i32 1}

;--- free.ll
; FREE: OpCapability FPGAClusterAttributesV2INTEL
; FREE: OpName %[[#A:]] "a"
; FREE: OpName %[[#B:]] "b"
; FREE: OpDecorate %[[#A]] StallFreeINTEL
; FREE: OpDecorate %[[#B]] StallFreeINTEL
; OFF: warning: in function 'a': !stall_free is ignored: StallFreeINTEL needs {{.*}}; add --spirv-ext=+SPV_INTEL_fpga_cluster_attributes
; OFF: warning: in function 'b': !spirv.Decorations is ignored: StallFreeINTEL
define spir_kernel void @a() !stall_free !{i32 7} { ret void }
define spir_func void @b() !spirv.Decorations !{!{i32 6151}} { ret void }

;--- bad.ll
; BAD: error: in function 'both': !stall_{{.*}} conflicts with !stall_
define spir_func void @both() !stall_enable !{i32 1} !stall_free !{i32 1} { ret void }
; BAD: error: in function 'text': invalid !stall_free:
define spir_func void @text() !stall_free !{!"yes"} { ret void }
; BAD: error: in function 'empty': invalid !stall_enable:
define spir_func void @empty() !stall_enable !{} { ret void }
