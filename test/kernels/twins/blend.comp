#version 460
layout(local_size_x = 256) in;
layout(binding = 0) restrict writeonly buffer Out { vec4 o[]; };
layout(binding = 1) restrict readonly buffer A { vec4 a[]; };
layout(binding = 2) restrict readonly buffer B { vec4 b[]; };
layout(push_constant) uniform Arguments { float t; uint n; };
void main() {
  uint i = gl_GlobalInvocationID.x;
  if (i < n)
    o[i] = mix(a[i], b[i], t);
}
