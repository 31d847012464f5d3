#version 460
layout(local_size_x = 256) in;
layout(binding = 0) buffer Out { vec4 o[]; };
layout(binding = 1) uniform texture2D image;
layout(binding = 2) uniform sampler s;
layout(push_constant) uniform Arguments { float k; };
vec4 at(vec2 p) { return textureLod(sampler2D(image, s), p, 0); }
void main() {
  int i = int(gl_GlobalInvocationID.x);
  vec2 p = vec2(i % 512, i / 512) + 0.5;
  vec4 around = at(p - vec2(1, 0)) + at(p + vec2(1, 0)) + at(p - vec2(0, 1)) + at(p + vec2(0, 1));
  o[i] = at(p) * (1 + 4 * k) - around * k;
}
