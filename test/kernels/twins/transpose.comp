#version 460
layout(local_size_x = 256) in;
layout(binding = 0) buffer Out { float o[]; };
layout(binding = 1) readonly buffer In { float v[]; };
layout(push_constant) uniform Arguments { int n; };
shared float tile[16][17];
void main() {
  int x = int(gl_LocalInvocationID.x % 16), y = int(gl_LocalInvocationID.x / 16);
  int left = int(gl_WorkGroupID.x % 32 * 16), top = int(gl_WorkGroupID.x / 32 * 16);
  tile[y][x] = v[(top + y) * n + left + x];
  barrier();
  o[(left + y) * n + top + x] = tile[x][y];
}
