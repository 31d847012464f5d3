// An index that is hashed, and clamped to a range.
// kind: plain
// values: 100000
kernel void gather(global int *out, global const int *in, int last) {
  uint h = get_global_id(0);
  h = rotate(h * 0xcc9e2d51, 15u) * 0x1b873593;
  out[get_global_id(0)] = abs(in[clamp((int)h >> 13, 0, last)]) + popcount(h);
}
