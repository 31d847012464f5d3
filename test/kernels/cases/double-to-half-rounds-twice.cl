// A double is rounded to a half once, and not by way of a float.
// launch: 2, 1
// buffer: d(1 + 2**-11 + 2**-40, 65520 - 2**-20)
// buffer: h(0, 0)
// expect 1: h(0x3C01, 0x7BFF)

kernel void k(global double *x, global half *out) {
  size_t i = get_global_id(0);
  vstore_half_rte(x[i], i, out);
}
