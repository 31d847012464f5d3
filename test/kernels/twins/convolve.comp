#version 460
layout(local_size_x = 256) in;
layout(binding = 0) buffer Out { float o[]; };
layout(binding = 1) readonly buffer In { float v[]; };
layout(binding = 2) readonly buffer Taps { float taps[]; };
layout(push_constant) uniform Arguments { int n; };
void main() {
  int i = int(gl_GlobalInvocationID.x);
  float sum = 0;
  for (int j = 0; j < n; j++)
    sum += v[i + j] * taps[j];
  o[i] = sum;
}
