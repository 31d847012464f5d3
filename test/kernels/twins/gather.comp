#version 460
layout(local_size_x = 256) in;
layout(binding = 0) buffer Out { int o[]; };
layout(binding = 1) readonly buffer In { int v[]; };
layout(push_constant) uniform Arguments { int last; };
void main() {
  uint h = gl_GlobalInvocationID.x * 0xcc9e2d51u;
  h = (h << 15 | h >> 17) * 0x1b873593u;
  o[gl_GlobalInvocationID.x] = abs(v[clamp(int(h) >> 13, 0, last)]) + bitCount(h);
}
