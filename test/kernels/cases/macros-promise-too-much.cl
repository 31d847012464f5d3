// Portable code takes the branch that compiles.
// buffer: u(5)
// expect 0: u(10)

kernel void k(global uint *a) {
#ifdef cl_amd_media_ops
  a[0] = amd_bitalign(a[0], 0u, 31u);
#else
  a[0] <<= 1;
#endif
}
