// REQUIRES: spirv-registered-target
// RUN: rm -rf %t && split-file %s %t && cd %t
// DEFINE: %{clang} = %clang -target spirv64

// An unused function is not even generated.
// RUN: %{clang} -fwhole-program -S -emit-llvm -Xclang -disable-llvm-passes one.cl -o - | FileCheck %s --check-prefix=ONE --implicit-check-not=unused --implicit-check-not=inlinehint
// RUN: %{clang} -fwhole-program -x clcpp -S -emit-llvm -Xclang -disable-llvm-passes one.cl -o - | FileCheck %s --check-prefix=ONE --implicit-check-not=unused
// RUN: %{clang} -fwhole-program -O0 -S one.cl -o - | FileCheck %s --check-prefix=HIDDEN
// RUN: %{clang} -S one.cl -o - | FileCheck %s --check-prefix=EXPORTED
// ONE: define {{.*}}i32 @{{.*}}later
// HIDDEN-NOT: "later" Export
// HIDDEN: OpFunctionCall
// EXPORTED: "unused" Export

// RUN: not %{clang} main.cl -o out.spv 2>&1 | FileCheck %s --check-prefix=UNDEFINED
// UNDEFINED: error: 'twice' is not defined, but 'k' in main.cl uses it
// RUN: not %{clang} main.cl twice.cl again.cl -o out.spv 2>&1 | FileCheck %s --check-prefix=TWICE
// TWICE: error: 'twice' is defined twice, in twice.cl and in again.cl
// RUN: not %{clang} unknown.cl -o out.spv 2>&1 | FileCheck %s --check-prefix=UNKNOWN -DKIND=error -DEND="and no file defines it"
// RUN: %{clang} -S unknown.cl -o - 2>&1 | FileCheck %s --check-prefix=UNKNOWN -DKIND=warning -DEND="so it is imported"
// UNKNOWN-DAG: [[KIND]]: 'intel_unheard_of' is not a known builtin, [[END]]
// UNKNOWN-DAG: [[KIND]]: '__builtin_spirv_UnheardOf' is not a known builtin, [[END]]
// RUN: not ls out.spv

//--- one.cl
int later(int x);
int unused(int x) { return later(x); }
kernel void k(global int *p) { *p = later(*p); }
int later(int x) { return x + 1; }

//--- main.cl
int twice(int x);
kernel void k(global int *p) { p[get_global_id(0)] = twice(*p); }

//--- twice.cl
int twice(int x) { return 2 * x; }

//--- again.cl
int twice(int x) { return x + x; }

//--- unknown.cl
int intel_unheard_of(int x);
int __builtin_spirv_UnheardOf(int x);
kernel void k(global int *p) {
  *p = intel_unheard_of(__builtin_spirv_UnheardOf(*p));
}
