// Nothing is loaded from a buffer that is left out, though no test names it.
// buffer: bytes(12)
// value: bytes(8)
// buffer: u(0)
// expect 0: i(1, 2, 3)

__attribute__((noinline)) bool is_there(global int *p) { return p; }

kernel void k(global int *out, global int *absent, global uint *count) {
  out[0] = *count ? *absent : 1;
  int sum = 2;
  for (uint i = 0; i < *count; ++i)
    sum += absent[i];
  out[1] = sum;
  out[2] = is_there(absent) ? absent[1] : 3;
}
