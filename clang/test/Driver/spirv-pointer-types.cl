// With every LLVM, a pointer of the wrong type is a warning unless asked otherwise.
// RUN: %clang -target spirv64 -fsyntax-only %s 2>&1 | FileCheck %s -DKIND=warning
// RUN: not %clang -target spirv64 -fsyntax-only -Werror %s 2>&1 | FileCheck %s -DKIND=error
// RUN: not %clang -target spirv64 -fsyntax-only -Werror=incompatible-pointer-types %s 2>&1 | FileCheck %s -DKIND=error
// CHECK: [[KIND]]: incompatible pointer types

kernel void k(global float *data) {
  global float2 *pairs = data;
  *pairs = 1;
}
