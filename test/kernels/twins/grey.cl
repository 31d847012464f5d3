// The brightness of a pixel of four bytes.
// kind: plain
kernel void grey(global uchar *out, global const uchar *in) {
  size_t i = get_global_id(0);
  uchar4 p = vload4(i, in);
  out[i] = (77 * p.x + 150 * p.y + 29 * p.z) >> 8;
}
