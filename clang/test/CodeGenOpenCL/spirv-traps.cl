// REQUIRES: spirv-registered-target
// RUN: rm -rf %t && split-file %s %t && cd %t
// DEFINE: %{clang} = %clang -target spirv64 -cl-std=CL2.0 -Werror -S -o -

// RUN: %{clang} -O0 safe.cl | FileCheck %s --check-prefix=SAFE
// RUN: %{clang} -O2 safe.cl | FileCheck %s --check-prefix=SAFE
// SAFE-NOT: "check" Export
// SAFE: OpControlBarrier

// DEFINE: %{waits} = FileCheck %s --check-prefix=WAITS
// RUN: not %{clang} -O0 waits.cl -DBODY='check(ID); WAIT' 2>&1 | %{waits}
// RUN: not %{clang} -O2 waits.cl -DBODY='check(p[ID]); wait()' 2>&1 | %{waits}
// RUN: not %{clang} -O0 waits.cl -DBODY='if (ID) panic(); wait()' 2>&1 | %{waits}
// RUN: not %{clang} -O0 waits.cl -DBODY='int x = 0; if (ID) x = 1; check(x); WAIT' 2>&1 | %{waits}
// RUN: not %{clang} -O2 waits.cl -DBODY='for (; n; --n) { WAIT; check(ID + n); }' 2>&1 | %{waits}
// RUN: not %{clang} -O2 waits.cl -DBODY='check(atomic_inc(p)); *p = work_group_reduce_add(n)' 2>&1 | %{waits}
// RUN: not %{clang} -O0 waits.cl -DBODY='int a[2] = {ID, 0}; check(a[n]); WAIT' 2>&1 | %{waits}
// WAITS: error: {{.*}}a barrier may wait forever for a work-item that traps here{{.*}}--spirv-ext=+SPV_KHR_abort{{.*}}--spirv-allow-unsafe-traps
// RUN: %{clang} waits.cl -DBODY='check(ID); WAIT' --spirv-ext=+SPV_KHR_abort | FileCheck %s --check-prefix=ABORTS
// ABORTS: OpAbortKHR
// RUN: %{clang} waits.cl -DBODY='check(ID); WAIT' --spirv-allow-unsafe-traps | grep OpControlBarrier

// RUN: not %clang -target spirv64 -S -o - pointer.c --spirv-ext=+SPV_INTEL_function_pointers 2>&1 | FileCheck %s --check-prefix=POINTER
// POINTER: error: {{.*}}a caller through a pointer would go on after a trap

//--- safe.cl
void check(int bad) {
  if (bad)
    __builtin_trap();
}
static void check_own(int bad) {
  if (bad)
    __builtin_trap();
}
static int twice(int x) { return 2 * x; }

kernel void together(global int *p, int n) {
  if (get_local_id(0) == 0)
    p[1] = n;
  for (int i = 0; i < n; ++i) {
    check(twice(i) * get_num_groups(0) > max(*p, 3));
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  check(work_group_any(p[get_local_id(0)]));
  barrier(CLK_LOCAL_MEM_FENCE);
}

kernel void afterwards(global int *p) {
  barrier(CLK_LOCAL_MEM_FENCE);
  check_own(p[get_local_id(0)]);
}

//--- waits.cl
#define ID get_local_id(0)
#define WAIT barrier(CLK_LOCAL_MEM_FENCE)
__attribute__((noinline)) void panic() { __builtin_trap(); }
__attribute__((noinline)) void wait() { WAIT; }
__attribute__((noinline)) void check(int bad) {
  if (bad)
    panic();
}
kernel void k(global int *p, int n) { BODY; }

//--- pointer.c
static void stop(void) { __builtin_trap(); }
void (*get(void))(void) { return stop; }
