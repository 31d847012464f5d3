// An integer loses bits in a float.
// buffer: i(16777219, 16777217)
// buffer: f(0)
// expect 0: i(16777219, 16777216)
// expect 1: f(16777218)

kernel void k(global int *x, global float *f) {
  f[0] = convert_float_rtz(x[0]);
  x[1] = (int)(float)x[1];
}
