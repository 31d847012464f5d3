// Variables of pointers that nothing reads.
// expect 0: u(1)

kernel void k(global uint *out, global uint *in) {
  uint *first, *second;
  uint **slots[2] = {&first, &second};
  out[0] = slots[in[1]] == &second;
}
