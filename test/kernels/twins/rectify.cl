// A layer of a network: a bias, and no negative result.
// kind: plain
// values: 63
kernel void rectify(global float *data, constant float *bias, uint mask) {
  size_t i = get_global_id(0);
  data[i] = fmax(data[i] - bias[i & mask], 0.0f);
}
