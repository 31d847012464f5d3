KERNEL {
  int sum = ID;
  __asm__("addl $7, %0" : "+r"(sum));
  EXPECT(sum == ID + 7);
}
