// A float in local memory is loaded as such, and exchanged as bits.
// flags: "-cl-std=CL2.0"
// expect 0: f(3.5)

kernel void k(global uint *out, global uint *in) {
  local atomic_float sum;
  atomic_store(&sum, 1.0f);
  float seen = atomic_load(&sum);
  while (!atomic_compare_exchange_strong(&sum, &seen, seen + 2.5f))
    ;
  out[0] = as_uint(atomic_load(&sum));
}
