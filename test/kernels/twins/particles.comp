#version 460
layout(local_size_x = 256) in;
struct Particle { vec4 place, speed; float mass, drag; int age, kind; };
layout(binding = 0) buffer All { Particle p[]; };
layout(push_constant) uniform Arguments { float step; };
void main() {
  uint i = gl_GlobalInvocationID.x;
  vec4 speed = p[i].speed * p[i].drag;
  speed.y -= p[i].mass * step;
  p[i].place += speed * step;
  p[i].speed = speed;
  p[i].age++;
}
