// Tiles of 16 by 16, through local memory.
// kind: plain
// values: 512
kernel void transpose(global float *out, global const float *in, int n) {
  local float tile[16][17];
  int x = get_local_id(0) % 16, y = get_local_id(0) / 16;
  int left = get_group_id(0) % 32 * 16, top = get_group_id(0) / 32 * 16;
  tile[y][x] = in[(top + y) * n + left + x];
  barrier(CLK_LOCAL_MEM_FENCE);
  out[(left + y) * n + top + x] = tile[x][y];
}
