static int sum(const int *p) { return p[0] + p[1]; }
KERNEL {
  local int4 tile[8];
  local int shared;
  // Eight elements of 16 bytes, from an offset that the optimizer counts in bytes.
  if (ID == 0)
    for (int i = 0; i < 32; ++i)
      out[8 + i] = i;
  BARRIER;
  event_t copy = async_work_group_copy(tile, (global int4 *)(out + 8), 8, 0);
  wait_group_events(1, &copy);
  EXPECT(tile[ID / 2].w == ID / 2 * 4 + 3);
  EXPECT(get_fence((int *)out) & CLK_GLOBAL_MEM_FENCE);
  EXPECT(sum((local int *)tile) == 1);
  EXPECT(get_global_id(ID) == (ID ? 0 : ID));
  shared = 0;
  BARRIER;
  atomic_fetch_add((atomic_int *)&shared, ID);
  BARRIER;
  EXPECT(shared == 120);
}
