__attribute__((noinline)) static int checked(int index, int size) {
  if (index >= size)
    __builtin_trap();
  return index;
}
KERNEL {
  EXPECT(checked(ID, ITEMS) == ID);
  out[8 + checked(ID, 4)] = 1;
  if (ID >= 4)
    atomic_xchg(out + 1, __LINE__);
}
