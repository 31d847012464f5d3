#version 460
layout(local_size_x = 256) in;
layout(binding = 0) buffer Data { float data[]; };
layout(binding = 1) readonly buffer Bias { float bias[]; };
layout(push_constant) uniform Arguments { uint mask; };
void main() {
  uint i = gl_GlobalInvocationID.x;
  data[i] = max(data[i] - bias[i & mask], 0.0);
}
