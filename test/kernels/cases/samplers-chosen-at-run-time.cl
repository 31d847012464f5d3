// The two samplers meet an array and a plain image, and one is chosen as it runs.
// launch: 2, 2
// array: f(*range(8)), "f1", 2, 2, 2
// image: f(10, 20, 30, 40), "f1", 2, 2
// sampler: 0x12
// buffer: bytes(16)
// expect 3: f(7, 20, 4, 10)

constant sampler_t Scaled = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_NEAREST;
static float2 both(read_only image2d_array_t layers, read_only image2d_t plain, sampler_t how) {
  return (float2)(read_imagef(layers, how, (float4)(1.2f, 1.2f, 1, 0)).x,
                  read_imagef(plain, how, (float2)(1.2f, 0.2f)).x);
}
kernel void k(read_only image2d_array_t layers, read_only image2d_t plain, sampler_t given, global float2 *out) {
  size_t i = get_global_id(0);
  if (i)
    out[i] = both(layers, plain, Scaled);
  else
    out[i] = both(layers, plain, given);
}
