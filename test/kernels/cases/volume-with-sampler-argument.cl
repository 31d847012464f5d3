// The host's sampler is unnormalized, clamps to the edge and is linear.
// image: f(*range(8)), "f1", 2, 2, 2
// sampler: 0x22
// buffer: f(0)
// expect 2: f(3.5)

kernel void k(read_only image3d_t volume, sampler_t how, global float *out) {
  *out = read_imagef(volume, how, (float4)(1, 1, 1, 0)).x;
}
