#version 460
layout(local_size_x = 256) in;
layout(binding = 0) buffer Out { uint o[]; };
layout(binding = 1) readonly buffer Keys { float keys[]; };
layout(push_constant) uniform Arguments { uint n; };
void main() {
  float wanted = keys[gl_GlobalInvocationID.x];
  uint low = 0, high = n;
  while (low < high) {
    uint middle = (low + high) / 2;
    if (keys[middle] < wanted)
      low = middle + 1;
    else
      high = middle;
  }
  o[gl_GlobalInvocationID.x] = low;
}
