// From one image to another, by whole coordinates.
// kind: plain
kernel void invert(write_only image2d_t out, read_only image2d_t in) {
  int2 p = (int2)(get_global_id(0) % 512, get_global_id(0) / 512);
  write_imagef(out, p, 1 - read_imagef(in, p));
}
