// Floats that are stored in 16 bits.
// kind: plain
// values: 0.5
kernel void halves(global float4 *out, global const half *in, float scale) {
  size_t i = get_global_id(0);
  out[i] = vload_half4(i, in) * scale;
}
