// A scaled sum of vectors.
// kind: plain
// values: 0.5
kernel void saxpy(global float4 *y, global const float4 *x, float a) {
  size_t i = get_global_id(0);
  y[i] = a * x[i] + y[i];
}
