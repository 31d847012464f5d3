// OpenCL prescribes the signs of these zeros, and of this infinity.
// buffer: f(0.5, 1, 1, -0.0)
// expect 0: f(0, 0, -0.0, -inf)

kernel void k(global float *a) {
  a[0] = cospi(a[0]);
  a[1] = sinpi(a[1]);
  a[2] = tanpi(a[2]);
  a[3] = tgamma(a[3]);
}
