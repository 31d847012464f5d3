// A driver must not unroll what the compiler was told to leave alone.
// has: "(?s)OpLoopMerge \\S+ \\S+ DontUnroll.*OpLoopMerge \\S+ \\S+ Unroll"
// expect 0: u(3 * (0 + 1 + 2 + 3))

__attribute__((optnone, noinline)) uint sum(global uint *in) {
  uint total = 0;
  for (int i = 0; i < 3; ++i)
#pragma unroll
    for (int j = 0; j < 4; ++j)
      total += in[j];
  return total;
}

kernel void k(global uint *out, global uint *in) { out[0] = sum(in); }
