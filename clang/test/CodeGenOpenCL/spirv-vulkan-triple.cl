// The IR says that it is for Vulkan, so every way gives the same module.
// RUN: %clang -target spirv64-unknown-vulkan -O2 -c %s -o %t.direct
// RUN: %clang -target spirv64-unknown-vulkan -O2 -S -emit-llvm %s -o %t.ll
// RUN: FileCheck %s --check-prefixes=TRIPLE,INEXACT <%t.ll
// RUN: llc -filetype=obj %t.ll -o - | cmp - %t.direct
// RUN: %clang -target spirv64-unknown-vulkan -O2 -Werror -c %t.ll -o - | cmp - %t.direct

// A later step keeps the accuracy that the source was compiled with.
// RUN: %clang -target spirv64-unknown-vulkan -cl-fp32-correctly-rounded-divide-sqrt -c -emit-llvm %s -o %t.exact.bc
// RUN: %clang -target spirv64-unknown-vulkan -S -emit-llvm %t.exact.bc -o - | FileCheck %s --check-prefixes=TRIPLE,EXACT

// IR for OpenCL is taken without a warning.
// RUN: %clang -target spirv64 -O2 -c -emit-llvm %s -o %t.opencl.bc
// RUN: %clang -target spirv64-unknown-vulkan -Werror -S -emit-llvm %t.opencl.bc -o - | FileCheck %s --check-prefix=TRIPLE

// RUN: %clang --target=spirv64-unknown-vulkan1.3 -S -emit-llvm %s -o - | FileCheck %s --check-prefix=VERSION

// TRIPLE: target triple = "spirv64-unknown-vulkan"
// VERSION: target triple = "spirv64-unknown-vulkan1.3"
// INEXACT: call {{.*}}@_Z4sqrtf({{.*}}!fpmath
// EXACT: call {{.*}}@_Z4sqrtf({{[^!]*$}}
kernel void k(global float *x) { *x = sqrt(*x); }
