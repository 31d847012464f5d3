// This double is no float.
// expect 0: u(0, 7)

kernel void k(global uint *out, global uint *in) {
  double d = as_double(0x3ff000001fffffffUL + in[0]);
  out[0] = (double)(float)d == d;
  out[1] = 7;
}
