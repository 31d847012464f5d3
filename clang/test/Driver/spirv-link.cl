// RUN: %clang -target spirv64 -c %s -o %t.part.spv
// RUN: not env PATH= %clang -target spirv64 %t.part.spv %t.part.spv -o %t.spv 2>&1 | FileCheck %s
// CHECK: error: {{.*}}linking needs spirv-link; install the package spirv-tools

kernel void k() {}
