#version 460
layout(local_size_x = 256) in;
layout(binding = 0) buffer Out { int o[]; };
layout(push_constant) uniform Arguments { int limit; };
void main() {
  int i = int(gl_GlobalInvocationID.x), steps = 0;
  float a = (i & 511) / 256.0 - 1.5, b = (i >> 9) / 256.0 - 1, x = 0, y = 0;
  for (; steps < limit && x * x + y * y < 4; steps++) {
    float next = x * x - y * y + a;
    y = 2 * x * y + b;
    x = next;
  }
  o[i] = steps;
}
