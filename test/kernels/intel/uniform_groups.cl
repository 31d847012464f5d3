__attribute__((overloadable, convergent)) int work_group_reduce_mul(int);
__attribute__((overloadable, convergent)) int work_group_scan_inclusive_or(int);
KERNEL {
  EXPECT(work_group_reduce_mul(ID % 4 ? 1 : 3) == 81);
  EXPECT(work_group_scan_inclusive_or(1 << ID) == (2 << ID) - 1);
}
