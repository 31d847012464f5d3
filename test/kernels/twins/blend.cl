// Floats that are moved four at a time, if they are within a count.
// kind: plain
// values: 0.25 200000
kernel void blend(global float *restrict out, global const float *restrict a,
                  global const float *restrict b, float t, uint n) {
  uint i = get_global_id(0);
  if (i < n)
    vstore4(mix(vload4(i, a), vload4(i, b), t), i, out);
}
