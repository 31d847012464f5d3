// A null pointer is still null after it has been stored.
// expect 0: u(1, 7)

kernel void k(global uint *out, global uint *in) {
  local uint row[4];
  local uint *local table[2];
  table[0] = row;
  table[1] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  out[0] = table[in[1]] == 0;
  out[1] = 7;
}
