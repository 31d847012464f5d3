#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define CHECK(T, at)                                                           \
  {                                                                            \
    global atomic_##T *p = (global atomic_##T *)(out + at);                    \
    atomic_fetch_add(p, (T)ID);                                                \
    atomic_fetch_sub(p + 1, (T)0.5);                                           \
    atomic_fetch_min(p + 2, (T)-ID);                                           \
    atomic_fetch_max(p + 3, (T)ID);                                            \
    BARRIER;                                                                   \
    holds = all(vload4(0, (global T *)p) == (T##4)(120, -8, -15, 15));         \
  }
KERNEL {
  bool holds;
  CHECK(float, 8)
  EXPECT(holds);
  CHECK(double, 16)
  EXPECT(holds);
  CHECK(half, 24)
  EXPECT(holds);
}
