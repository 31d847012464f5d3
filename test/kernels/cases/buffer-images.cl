// Buffer images are read, written and measured.
// texels: f(1, 2, 3), "f1"
// texels: u(0, 0, 0, 0, 0), "I1"
// buffer: bytes(8)
// expect 1: u(0, 0, 0, 0, 30)
// expect 2: i(3, 5)

kernel void k(read_only image1d_buffer_t from, write_only image1d_buffer_t to,
              global int *out) {
  write_imageui(to, 4, (uint4)(10 * read_imagef(from, 2).x));
  out[0] = get_image_width(from);
  out[1] = get_image_width(to);
}
