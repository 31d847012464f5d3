#define BUILTIN __attribute__((overloadable, convergent))
BUILTIN int intel_sub_group_shuffle(int, uint);
BUILTIN int intel_sub_group_shuffle_down(int, int, uint);
BUILTIN uint intel_sub_group_block_read(const global uint *);
BUILTIN void intel_sub_group_block_write2(global uint *, uint2);
SUBGROUP_KERNEL {
  uint lane = get_sub_group_local_id(), first = ID - lane;
  global uint *block = (global uint *)out + 16 + 2 * first;
  EXPECT(intel_sub_group_shuffle(ID, 7 - lane) == first + 7 - lane);
  EXPECT(intel_sub_group_shuffle_down(ID, 100 + ID, 1) == (lane < 7 ? ID + 1 : 100 + first));
  intel_sub_group_block_write2(block, (uint2)(ID, 100 + ID));
  BARRIER;
  EXPECT(block[8 + lane] == 100 + ID);
  EXPECT(intel_sub_group_block_read(block) == ID);
}
