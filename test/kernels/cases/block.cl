// A block that holds a private pointer.
// flags: "-cl-std=CL2.0"
// expect 0: u(12)

kernel void k(global uint *out, global uint *in) {
  uint values[3] = {1, 2, 3}, *p = values, factor = in[4];
  uint (^scaled)(uint) = ^(uint i) { return p[i] * factor; };
  out[0] = scaled(in[2]);
}
