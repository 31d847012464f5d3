// One step of an array of structs.
// kind: plain
// values: 0.125
typedef struct { float4 place, speed; float mass, drag; int age, kind; } Particle;
kernel void particles(global Particle *all, float step) {
  global Particle *p = all + get_global_id(0);
  float4 speed = p->speed * p->drag;
  speed.y -= p->mass * step;
  p->place += speed * step;
  p->speed = speed;
  p->age++;
}
