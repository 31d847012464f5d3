// Both are one image of 4 by 4 texels, with four unsigned bytes each.
kernel void k(global int *out, read_write image2d_t both, read_only image2d_t image) {
  const sampler_t edge = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
  int2 at = (int2)(ID % 4, ID / 4);
  write_imageui(both, at, (uint4)(ID, 200, 255, 300));
  barrier(CLK_IMAGE_MEM_FENCE);
  EXPECT(all(read_imageui(both, at.yx) == (uint4)(ID % 4 * 4 + ID / 4, 200, 255, 255)));
  EXPECT(read_imageui(image, edge, (int2)(9, at.y)).x == at.y * 4 + 3);
  EXPECT(all(get_image_dim(image) == 4));
  EXPECT(get_image_channel_data_type(image) == CLK_UNSIGNED_INT8);
}
