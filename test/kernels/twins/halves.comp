#version 460
layout(local_size_x = 256) in;
layout(binding = 0) buffer Out { vec4 o[]; };
layout(binding = 1) readonly buffer In { uvec2 v[]; };
layout(push_constant) uniform Arguments { float scale; };
void main() {
  uvec2 p = v[gl_GlobalInvocationID.x];
  o[gl_GlobalInvocationID.x] = vec4(unpackHalf2x16(p.x), unpackHalf2x16(p.y)) * scale;
}
