KERNEL {
  int id = ID;
  if (id == 0) {
    clk_event_t filled;
    enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(ITEMS, ITEMS), 0, NULL, &filled,
        ^(local void *scratch) {
          local int *tile = scratch;
          tile[ID] = ID;
          BARRIER;
          out[8 + ID] = tile[ITEMS - 1 - ID] + id;
        },
        ITEMS * 4u);
    enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(ITEMS, ITEMS), 1, &filled, NULL, ^{
          EXPECT(out[8 + ID] == ITEMS - 1 - ID);
        });
    release_event(filled);
  }
  EXPECT(get_kernel_work_group_size(^{ out[2] = 1; }) >= ITEMS);
}
