// A generic pointer knows its memory, also after it was kept in an array.
// flags: "-cl-std=CL2.0"
// expect 0: i(1, 2, 3, 1)

int variable;

kernel void k(global int *out, global int *in) {
  local int shared;
  int own, *all[] = {in + 9, &shared, &own, &variable};
  for (int i = 0; i < 4; ++i) {
    int *p = all[in[i]];
    out[i] = to_global(p) ? 1 : to_local(p) ? 2 : to_private(p) ? 3 : 0;
  }
}
