// A generic pointer knows its address space.
// flags: "-cl-std=CL2.0"
// expect 0: u(4, 2, 1)

uint classify(uint *p) {
  return (to_global(p) != 0) + 2 * (to_local(p) != 0) + 4 * (to_private(p) != 0);
}

kernel void k(global uint *out, global uint *in) {
  local uint shared[1];
  uint own;
  uint *pointers[3] = {&own, shared, in};
  for (int i = 0; i < 3; i++)
    out[i] = classify(pointers[in[i]]);
}
