// Vulkan has no unnormalized sampler for a 3D image.
// launch: 8, 8
// image: f(*range(8)), "f1", 2, 2, 2
// buffer: bytes(32)
// expect 1: f(*range(8))

constant sampler_t Plain = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
kernel void k(read_only image3d_t volume, global float *out) {
  int i = get_global_id(0);
  out[i] = read_imagef(volume, Plain, (int4)(i & 1, i >> 1 & 1, i >> 2, 0)).x;
}
