#version 460
layout(local_size_x = 256) in;
layout(binding = 0) buffer Data { float data[]; };
layout(push_constant) uniform Arguments { float exponent; };
void main() {
  uint i = gl_GlobalInvocationID.x;
  data[i] = 1 / (1 + exp(-pow(data[i], exponent)));
}
