// Stores of halves round as they say.
// expect 0: u(0x3C00, 0x3C00, 0x3C01)

kernel void k(global uint *out, global uint *in) {
  float below = as_float(0x3f801fff + in[0]);
  float above = as_float(0x3f800001 + in[0]);
  vstore_half_rtz(below, 0, (global half *)out);
  vstore_half_rtn(below, 2, (global half *)out);
  vstore_half_rtp(above, 4, (global half *)out);
}
