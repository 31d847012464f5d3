// A call that finds no room fails, and prints nothing.
// flags: "--spirv-printf-buffer-size=24"
// expect 0: i(0, 0, -1, -1)
// prints: "0\n1\n"

kernel void k(global int *out, global int *in) {
  for (int i = 0; i < in[4]; ++i)
    out[i] = printf("%d\n", i);
}
