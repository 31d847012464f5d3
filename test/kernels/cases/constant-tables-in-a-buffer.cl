// Large tables are uploaded, and mix with small ones and with an argument.
// flags: "--spirv-constant-buffer"
// has: "ConstantData"
// expect 0: u(37 * 3, 200, 9, 2, 5 * 3, 0x04030201)

#define FOUR(n) 3 * (n), 3 * (n + 1), 3 * (n + 2), 3 * (n + 3)
#define SIXTEEN(n) FOUR(n), FOUR(n + 4), FOUR(n + 8), FOUR(n + 12)
constant uint triples[] = {SIXTEEN(0), SIXTEEN(16), SIXTEEN(32)};
constant uchar bytes[67] __attribute__((aligned(4))) = {1, 2, 3, 4, [66] = 200};
constant uint small[] = {8, 9};

__attribute__((noinline)) static uint triple(uint n) { return triples[n]; }

kernel void k(global uint *out, constant uint *in) {
  out[0] = triple(in[37]);
  out[1] = bytes[in[33] * 2];
  constant uint *tables[] = {small, in, triples};
  out[2] = tables[in[0]][1];
  out[3] = tables[in[1]][2];
  out[4] = tables[in[2]][5];
  out[5] = ((constant uint *)bytes)[in[0]];
}
