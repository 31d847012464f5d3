// A buffer that is left out is a null pointer.
// buffer: bytes(12)
// value: bytes(8)
// buffer: u(7)
// expect 0: i(-1, 7, 1)

kernel void k(global int *out, global int *absent, global int *present) {
  out[0] = absent ? *absent : -1;
  out[1] = present ? *present : -1;
  out[2] = (absent ? absent : present) == present;
}
