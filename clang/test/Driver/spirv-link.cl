// RUN: not env PATH= %clang -target spirv64 %s %s -o %t.spv 2>&1 | FileCheck %s
// CHECK: error: {{.*}}linking needs spirv-link; install the package spirv-tools

kernel void k() {}
