SUBGROUP_KERNEL {
  int lane = get_sub_group_local_id(), first = ID - lane;
  EXPECT(work_group_reduce_add(ID) == 120);
  EXPECT(work_group_scan_exclusive_max(1.0f * ID) == (ID ? ID - 1 : -INFINITY));
  EXPECT(work_group_broadcast(ID, 5) == 5);
  EXPECT(sub_group_reduce_min(ID) == first);
  EXPECT(sub_group_scan_inclusive_add(1) == lane + 1);
  EXPECT(sub_group_shuffle_xor(ID, 1) == (ID ^ 1));
  EXPECT(sub_group_ballot(ID % 2).x == 0xaa);
  EXPECT(sub_group_non_uniform_reduce_or(1 << lane) == 0xff);
  EXPECT(sub_group_clustered_reduce_add(1, 4) == 4);
  EXPECT(sub_group_elect() == !lane);
}
