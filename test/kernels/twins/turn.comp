#version 460
layout(local_size_x = 256) in;
layout(binding = 0) buffer Points { vec2 points[]; };
layout(binding = 1) readonly buffer Angles { float angles[]; };
void main() {
  uint i = gl_GlobalInvocationID.x;
  float c = cos(angles[i]), s = sin(angles[i]);
  vec2 p = points[i];
  points[i] = vec2(c * p.x - s * p.y, s * p.x + c * p.y);
}
