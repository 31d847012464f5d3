// Pointers into several buffers are kept in an array, compared and cast to numbers.
// buffer: bytes(32)
// buffer: u(*range(10, 18))
// buffer: u(*range(20, 5020))
// value: i(1)
// expect 0: i(13, 5019, 0, 1, 4, 7, 0x1400, 12)
// expect 1: u(10, 99)

kernel void k(global int *out, global int *a, global int *b, int one) {
  global int *ends[] = {0, a + 8, b + 5000};
  out[0] = ends[one][-5];
  out[1] = ends[2 * one][-1];
  out[2] = ends[one] == ends[2 * one];
  out[3] = !ends[one - 1];
  out[4] = (uintptr_t)(a + one) % 16;
  out[5] = ends[one] - (a + one);
  out[6] = *(global int *)((uintptr_t)(one ? b : a) + 0) << 8;
  out[7] = *(global int *)(((uintptr_t)(a + one) + 7) & ~(uintptr_t)7);
  *(ends[one] - 7) = 99;
}
