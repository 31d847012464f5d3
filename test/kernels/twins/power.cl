// A power, and a logistic curve.
// kind: mathematics
// values: 2.2
kernel void power(global float *data, float exponent) {
  size_t i = get_global_id(0);
  data[i] = 1 / (1 + exp(-pow(data[i], exponent)));
}
