KERNEL {
  global uchar *bytes = (global uchar *)(out + 8);
  local short halves[3];
  halves[ID % 3] = 0;
  BARRIER;
  __atomic_fetch_add(bytes + ID % 4, 100, __ATOMIC_SEQ_CST);
  __atomic_fetch_sub(halves + ID % 2 + 1, ID, __ATOMIC_RELAXED);
  BARRIER;
  EXPECT(out[8] == 0x90909090 && out[9] == 0);
  EXPECT(halves[0] == 0 && halves[1] == -56 && halves[2] == -64);
}
