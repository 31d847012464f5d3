// HIP's device code goes through the backend, within the limits that the
// toolchain would have given the Translator.
// DEFINE: %{hip} = %clang -### -x hip --no-offload-new-driver --offload-device-only -nogpuinc -nogpulib -c %s
// RUN: %{hip} --offload=spirv64 2>&1 | FileCheck %s --check-prefixes=CHECK,ALL --implicit-check-not=llvm-spirv -DTRIPLE=spirv64v1.3
// RUN: %{hip} --offload-arch=amdgcnspirv 2>&1 | FileCheck %s --check-prefixes=CHECK,ALL --implicit-check-not=llvm-spirv -DTRIPLE=spirv64v1.6-amd-amdhsa
// RUN: %{hip} --offload=spirv64 --spirv-ext=+SPV_KHR_fma 2>&1 | FileCheck %s --check-prefixes=CHECK,OWN --implicit-check-not=warning -DTRIPLE=spirv64v1.3

// CHECK: "-cc1" "-emit-obj" "-O2" "-disable-llvm-passes"
// ALL-SAME: "-spirv-ext=all"
// OWN-SAME: "-spirv-least-version" "-mllvm" "-translator-compatibility-mode" "-mllvm" "-spirv-ext=+SPV_KHR_fma" "-triple"
// CHECK-SAME: "[[TRIPLE]]
