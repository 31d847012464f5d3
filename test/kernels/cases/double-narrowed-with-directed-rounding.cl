// Doubles and integers between two floats go in the direction asked.
// buffer: bytes(4096)
// expect 0: u(0x3F800001, 0x3F800000, 0x3F800000, 0x4B800001, 0x4B800001, 0x3F800000)

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

kernel void k(global int *out) {
  double low = 1 + 0x1p-30 + out[1000], high = 1 + 0x1.fp-24 + out[1000];
  out[0] = as_int(convert_float_rtp(low));
  out[1] = as_int(convert_float_rtz(high));
  out[2] = as_int(convert_float_rtn(high));
  out[3] = as_int(convert_float_rtp(16777217 + out[1000]));
  out[4] = as_int(convert_float_rtz(16777219 + out[1000]));
  out[5] = (double)(float)low == 1 ? 0x3f800000 : 0;
}
