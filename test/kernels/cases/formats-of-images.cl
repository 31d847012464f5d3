// The format follows the image that is chosen.
// image: f(1, 2, 3, 4), "f4", 1, 1
// image: i(1), "i1", 1, 1
// buffer: bytes(16)
// value: i(1)
// expect 2: i(1, 1, 1, 1)

static int type_of(read_only image2d_t image) { return get_image_channel_data_type(image); }

kernel void k(read_only image2d_t a, read_only image2d_t b, global int *out, int n) {
  out[0] = get_image_channel_order(a) == CLK_RGBA;
  out[1] = get_image_channel_order(b) == CLK_R;
  out[2] = (n ? type_of(a) : type_of(b)) == CLK_FLOAT;
  out[3] = (n ? type_of(b) : type_of(a)) == CLK_SIGNED_INT32;
}
