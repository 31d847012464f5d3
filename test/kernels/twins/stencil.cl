// The mean of a point and its four neighbours.
// kind: plain
// values: 512
kernel void stencil(global float *out, global const float *in, int width) {
  int i = get_global_id(0) + width;
  out[i] = 0.2f * (in[i] + in[i - 1] + in[i + 1] + in[i - width] + in[i + width]);
}
