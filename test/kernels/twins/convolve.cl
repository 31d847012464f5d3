// A filter with as many taps as the host says.
// kind: loops
// values: 16
kernel void convolve(global float *out, global const float *in, constant float *taps, int n) {
  int i = get_global_id(0);
  float sum = 0;
  for (int j = 0; j < n; j++)
    sum += in[i + j] * taps[j];
  out[i] = sum;
}
