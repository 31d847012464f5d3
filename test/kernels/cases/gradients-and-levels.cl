// An image with one level gives that level for any gradients.
// flags: "-cl-std=CL3.0"
// image: f(1, 2, 3, 4), "f1", 2, 2
// buffer: f(0, 0)
// expect 1: f(4, 1)

constant sampler_t Nearest = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_NEAREST;
kernel void k(read_only image2d_t picture, global float *out) {
  out[0] = read_imagef(picture, Nearest, (float2)0.75f, (float2)(1, 0), (float2)(0, 1)).x;
  out[1] = get_image_num_mip_levels(picture);
}
