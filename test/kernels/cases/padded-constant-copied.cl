// A constant whose members all have one byte, but whose padding has not.
// expect 0: u(0xFFFFFFFF)

struct Pixel {
  uchar3 colour;
  uint depth;
};
constant struct Pixel far_white = {(uchar3)(255), ~0u};

kernel void k(global uint *out, global uint *in) {
  global struct Pixel *pixels = (global struct Pixel *)(in + 8);
  pixels[in[1]] = far_white;
  out[0] = pixels[1].depth;
}
