; A version of Vulkan gets the newest SPIR-V that it takes.
; RUN: split-file %s %t
; RUN: llc -mtriple=spirv-unknown-vulkan1.0-compute -filetype=obj %t/shader.ll -o - | spirv-val --target-env vulkan1.0 -
; RUN: llc -mtriple=spirv-unknown-vulkan1.1-compute -filetype=obj %t/shader.ll -o - | spirv-val --target-env vulkan1.1 -
; RUN: llc -mtriple=spirv-unknown-vulkan1.2-compute -filetype=obj %t/shader.ll -o - | spirv-val --target-env vulkan1.2 -
; RUN: llc -mtriple=spirv64-unknown-vulkan1.3 -filetype=obj %t/kernel.ll -o - | spirv-val --target-env vulkan1.3 -
; RUN: llc -mtriple=spirv64-unknown-vulkan1.2 -filetype=obj %t/kernel.ll -o - | spirv-val --target-env vulkan1.2 -
; RUN: llc -mtriple=spirv32-unknown-vulkan1.1 -filetype=obj %t/kernel.ll -o - | spirv-val --target-env vulkan1.1 -
; RUN: llc -mtriple=spirv32-unknown-vulkan1.0 -filetype=obj %t/kernel.ll -o - | spirv-val --target-env vulkan1.0 -

; RUN: not llc -mtriple=spirv1.6-unknown-vulkan1.2-compute %t/shader.ll -o - 2>&1 | FileCheck %s --check-prefix=NEWER
; NEWER: error: {{.*}}vulkan1.2 takes SPIR-V only up to 1.5
; RUN: not llc -mtriple=spirv64-unknown-vulkan2.0 %t/kernel.ll -o - 2>&1 | FileCheck %s --check-prefix=UNKNOWN
; UNKNOWN: error: {{.*}}'vulkan2.0' is no known version of Vulkan
; RUN: not llc -mtriple=spirv64-unknown-vulkan1.1 %t/kernel.ll -o - 2>&1 | FileCheck %s --check-prefix=ADDRESSES
; ADDRESSES: error: {{.*}}pointers of 64 bits need Vulkan 1.2
; RUN: not llc -mtriple=spirv32-unknown-vulkan --spirv-device-lacks=Int7 %t/kernel.ll -o - 2>&1 | FileCheck %s --check-prefix=LACKS
; LACKS: Unknown SPIR-V capability: Int7

; RUN: not llc -mtriple=spirv-unknown-vulkan1.3-compute %t/waves.ll -o - 2>&1 | FileCheck %s --check-prefix=WAVES
; WAVES: error: {{.*}}cannot require a size of waves

;--- shader.ll
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  ret void
}

;--- waves.ll
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="32,1,1" "hlsl.wavesize"="32,0,0" {
  ret void
}

;--- kernel.ll
define spir_kernel void @k() {
  ret void
}
