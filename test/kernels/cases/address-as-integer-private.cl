// A private address goes through a call as a number.
// expect 0: u(5)

__attribute__((noinline)) uint peek(ulong handle, uint use_handle) {
  uint own[2] = {1, 2};
  return *(uint *)(use_handle ? handle : (ulong)own);
}

kernel void k(global uint *out, global uint *in) {
  uint value = in[5];
  out[0] = peek((ulong)&value, in[1]);
}
