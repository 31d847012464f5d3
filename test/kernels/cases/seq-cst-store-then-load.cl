// Vulkan orders a store before a load only if both also do the other's part.
// flags: "-cl-std=CL3.0"
// launch: 2, 1
// buffer: u(0, 0)
// buffer: u(0, 0)
// expect 0: u(1, 1)
// has: "(?s)OpAtomicExchange.*OpMemoryBarrier.*OpAtomicOr"

kernel void k(global atomic_int *flag, global int *seen) {
  size_t me = get_group_id(0);
  atomic_store(flag + me, 1);
  seen[me] = atomic_load(flag + 1 - me);
}
