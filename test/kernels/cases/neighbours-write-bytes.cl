// Work-items write the bytes and the shorts of one word at the same time.
// launch: 254, 127
// buffer: b(*[255] * 257)
// buffer: h(*[9] * 255)
// expect 0: b(255, *range(126, -1, -1), *range(253, 126, -1), 255, 255)
// expect 1: h(*(1000 + n for n in range(254)), 9)

kernel void k(global uchar *bytes, global ushort *shorts) {
  local uchar shared[127];
  size_t own = get_local_id(0), id = get_global_id(0);
  shared[own] = id;
  barrier(CLK_LOCAL_MEM_FENCE);
  bytes[id + 1] = shared[126 - own];
  shorts[id] = 1000 + id;
}
