// The benchmark runs each on 2^18 work-items, with two buffers of 2^20 words.
#define WIDTH 512

kernel void product(global const float *in, global float *out) {
  size_t row = get_global_id(0) / WIDTH, column = get_global_id(0) % WIDTH;
  float sum = 0;
  for (int k = 0; k < WIDTH; ++k)
    sum += in[row * WIDTH + k] * in[(WIDTH + k) * WIDTH + column];
  out[get_global_id(0)] = sum;
}

kernel void stencil(global const float *in, global float *out) {
  size_t at = get_global_id(0);
  float sum = 0;
  for (int y = 0; y < 15; ++y)
    for (int x = 0; x < 15; ++x)
      sum += in[at + y * WIDTH + x] * (float)(x + y);
  out[at] = sum;
}

kernel void hash(global const uint *in, global uint *out) {
  uint a = in[get_global_id(0)], b = get_global_id(0);
  for (uint round = 0; round < 256; ++round) {
    a = rotate(a + b, 7u) ^ round;
    b = (b ^ (a >> 11)) * 0x9E3779B1u;
  }
  out[get_global_id(0)] = a ^ b;
}
