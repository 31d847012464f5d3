// Halves are rounded upwards, subnormal ones too.
// launch: 3, 1
// buffer: f(1.0001, 1000.1, 1e-8)
// buffer: h(0, 0, 0)
// expect 1: h(0x3C01, 0x63D1, 0x0001)

kernel void k(global float *x, global half *out) {
  size_t i = get_global_id(0);
  vstore_half_rtp(x[i], i, out);
}
