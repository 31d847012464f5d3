// Many work-items update floats at once, each with a loop.
// flags: "-cl-std=CL2.0"
// launch: 256, 32
// buffer: f(0.5, 100, 7, -1)
// expect 0: f(32640.5, -156, 0, 255)
// has: "OpAtomicCompareExchange"

kernel void k(global atomic_float *totals) {
  float own = get_global_id(0);
  atomic_fetch_add_explicit(totals, own, memory_order_relaxed);
  atomic_fetch_sub_explicit(totals + 1, 1.0f, memory_order_relaxed);
  atomic_fetch_min_explicit(totals + 2, own, memory_order_relaxed);
  atomic_fetch_max_explicit(totals + 3, own, memory_order_relaxed);
}
