// All lanes share an index that is far past the buffer, and all skip its load.
// buffer: bytes(12)
// buffer: u(7, 0)
// expect 0: u(3)

kernel void k(global uint *out, global uint *in) {
  out[0] = in[1] ? in[(ulong)in[0] << 40] : 3;
}
