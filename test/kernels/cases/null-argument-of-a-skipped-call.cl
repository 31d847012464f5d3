// The load is at the start of its function, but the call is skipped.
// buffer: bytes(4)
// value: bytes(8)
// expect 0: i(3)

__attribute__((noinline)) int first(global int *p) { return *p; }

kernel void k(global int *out, global int *absent) {
  *out = absent ? first(absent) : 3;
}
