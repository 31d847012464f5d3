static void step(global int *restrict to, const global int *restrict from) {
  *to = *from + 1;
}
__attribute__((optnone)) static int twice(int x) { return x + x; }
KERNEL {
  global int *row = out + 8;
  int gap = out[2] + 1, n = out[3] + 48;
  __builtin_assume(gap > 0);
  if (ID == 0) {
    step(row, row + gap);
    // Each pass reads what the one before has written.
#pragma unroll 4
    for (int i = 0; i < n; ++i)
      step(row + i + gap, row + i);
  }
  BARRIER;
  EXPECT(row[48] == 49);
  EXPECT(twice(__builtin_expect(ID, 0)) == 2 * ID);
}
