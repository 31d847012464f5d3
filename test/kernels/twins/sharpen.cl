// Five texels of an image, through a sampler.
// kind: plain
// values: 0.5
kernel void sharpen(global float4 *out, read_only image2d_t in, sampler_t s, float k) {
  int i = get_global_id(0);
  float2 p = (float2)(i % 512, i / 512) + 0.5f;
  float4 around = read_imagef(in, s, p - (float2)(1, 0)) + read_imagef(in, s, p + (float2)(1, 0)) +
                  read_imagef(in, s, p - (float2)(0, 1)) + read_imagef(in, s, p + (float2)(0, 1));
  out[i] = read_imagef(in, s, p) * (1 + 4 * k) - around * k;
}
