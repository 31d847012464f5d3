#version 460
layout(local_size_x = 256) in;
layout(binding = 0) buffer C { float c[]; };
layout(binding = 1) readonly buffer A { float a[]; };
layout(binding = 2) readonly buffer B { float b[]; };
layout(push_constant) uniform Arguments { int n; };
shared float left[16][16], right[16][16];
void main() {
  int x = int(gl_LocalInvocationID.x % 16), y = int(gl_LocalInvocationID.x / 16);
  int column = int(gl_WorkGroupID.x % 32) * 16 + x, row = int(gl_WorkGroupID.x / 32) * 16 + y;
  float sum = 0;
  for (int tile = 0; tile < n; tile += 16) {
    left[y][x] = a[row * n + tile + x];
    right[y][x] = b[(tile + y) * n + column];
    barrier();
    for (int k = 0; k < 16; k++)
      sum += left[y][k] * right[k][x];
    barrier();
  }
  c[row * n + column] = sum;
}
