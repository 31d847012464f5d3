__attribute__((overloadable)) ulong clock_read_device(void);
KERNEL {
  ulong before = clock_read_device();
  for (volatile int i = 0; i < 100000; ++i)
    ;
  EXPECT(clock_read_device() > before);
}
