// A private address goes through a call as a number, and back to a generic pointer.
// flags: "-cl-std=CL2.0"
// expect 0: u(5)

__attribute__((noinline)) uint peek(ulong handle) { return *(uint *)handle; }

kernel void k(global uint *out, global uint *in) {
  uint value = in[5];
  out[0] = peek((ulong)(uint *)&value);
}
