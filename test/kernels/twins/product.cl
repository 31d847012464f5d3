// A product of matrices, in tiles.
// kind: loops
// values: 512
kernel void product(global float *c, global const float *a, global const float *b, int n) {
  local float left[16][16], right[16][16];
  int x = get_local_id(0) % 16, y = get_local_id(0) / 16;
  int column = get_group_id(0) % 32 * 16 + x, row = get_group_id(0) / 32 * 16 + y;
  float sum = 0;
  for (int tile = 0; tile < n; tile += 16) {
    left[y][x] = a[row * n + tile + x];
    right[y][x] = b[(tile + y) * n + column];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < 16; k++)
      sum += left[y][k] * right[k][x];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  c[row * n + column] = sum;
}
