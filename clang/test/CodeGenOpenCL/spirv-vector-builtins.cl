// Builtins are declared for the lengths that a file has, and hide nothing.
// REQUIRES: spirv-registered-target
// DEFINE: %{clang} = %clang -target spirv64 -Werror -O0 -S -emit-llvm %s -o -
// RUN: %{clang} | FileCheck %s
// RUN: %{clang} -cl-std=CL3.0 -include opencl-c.h | FileCheck %s
// RUN: %{clang} -cl-std=CLC++ | FileCheck %s
// RUN: not %{clang} -DMISMATCH 2>&1 | FileCheck %s --check-prefix=MISMATCH

// CHECK: call {{.*}}@_Z6lengthDv8_f(
float eight(float8 v) { return length(v); }

typedef float float10 __attribute__((ext_vector_type(10)));
typedef uint uint7 __attribute__((ext_vector_type(7)));

// CHECK: call {{.*}}@_Z4sqrtf(
// CHECK: call {{.*}}@_Z4sqrtDv5_f(
// CHECK: call {{.*}}@_Z7shuffleDv10_fDv7_j(
// CHECK: call {{.*}}@_Z20convert_int7_sat_rteDv7_f(
int lengths(float10 v, uint7 mask) {
  float first = sqrt(v.x);
  first += sqrt(v.lo).x;
  return first + convert_int7_sat_rte(shuffle(v, mask)).x;
}

// CHECK: call {{.*}}@_Z3minDv6_iS_(
// CHECK: call {{.*}}@_Z3maxDv6_ii(
int names(int max_of) {
  typedef int six __attribute__((ext_vector_type(6)));
  six v = max_of;
  v = min(v, v);
  {
    int max = 1, min = 2;
    v += max + min;
  }
  return max(v, 1).x;
}

// A user's own overload may follow a use of the builtin.
static __attribute__((overloadable)) float10 sqrt(float10 v) { return v; }
// CHECK: call {{.*}}@_ZL4sqrtDv10_f(
float own(float10 v) { return sqrt(v).x; }

#ifdef MISMATCH
// MISMATCH: error: no matching function for call to 'fmod'
float mismatch(float10 v) { return fmod(v, v.lo).x; }
#endif
