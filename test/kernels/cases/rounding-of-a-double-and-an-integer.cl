// Conversions to float round as they say.
// expect 0: u(0x3F800000, 0x3F800000, 0x3F800001, 0x4EFFFFFF, 0x4B800001)

kernel void k(global uint *out, global uint *in) {
  double below = as_double(0x3ff000001fffffffUL + in[0]);
  double above = as_double(0x3ff0000000000001UL + in[0]);
  out[0] = as_uint(convert_float_rtz(below));
  out[1] = as_uint(convert_float_rtn(below));
  out[2] = as_uint(convert_float_rtp(above));
  out[3] = as_uint(convert_float_rtz(0x7fffffff - in[1]));
  out[4] = as_uint(convert_float_rtp(0x1000001 + in[0]));
}
