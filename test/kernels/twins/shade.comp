#version 460
layout(local_size_x = 256) in;
layout(binding = 0) buffer Out { float o[]; };
layout(binding = 1) readonly buffer Normals { vec4 normals[]; };
layout(binding = 2) readonly buffer Lights { vec4 lights[]; };
void main() {
  uint i = gl_GlobalInvocationID.x;
  vec4 light = lights[i];
  o[i] = dot(normalize(normals[i].xyz), light.xyz) / length(light.xyz) * tanh(light.w);
}
