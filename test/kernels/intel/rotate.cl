SUBGROUP_KERNEL {
  EXPECT(sub_group_rotate(ID, 3) == ID / 8 * 8 + (ID + 3) % 8);
  EXPECT(sub_group_clustered_rotate(ID, 1, 4) == ID / 4 * 4 + (ID + 1) % 4);
}
