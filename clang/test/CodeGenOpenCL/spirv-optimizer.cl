// The vectorizers ask the target what odd types cost. This sum needs an i67.
// RUN: %clang -target spirv64 -O3 -S %s -o - | FileCheck %s

// CHECK: OpIMul
// CHECK: OpReturnValue
long cubes(long n) {
  long sum = 0;
  for (long i = 0; i < n; i++)
    sum += i * i * i;
  return sum;
}
