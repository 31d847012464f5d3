#version 460
layout(local_size_x = 256) in;
layout(binding = 0) buffer Bins { uint bins[]; };
layout(binding = 1) readonly buffer In { uint v[]; };
shared uint own[256];
void main() {
  uint me = gl_LocalInvocationID.x;
  own[me] = 0;
  barrier();
  atomicAdd(own[v[gl_GlobalInvocationID.x] >> 16 & 255], 1);
  barrier();
  atomicAdd(bins[me], own[me]);
}
