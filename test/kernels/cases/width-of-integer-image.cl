// The size is asked of the image of integers that is bound.
// image: u(0, 1, 2, 3), "I1", 2, 2
// buffer: u(0, 0)
// expect 1: u(2, 1)

kernel void k(read_only image2d_t image, global uint *out) {
  out[0] = get_image_width(image);
  out[1] = read_imageui(image, (int2)(1, 0)).x;
}
