// A barrier orders global memory for the group.
// launch: 256, 256
// buffer: u(*range(256))
// buffer: bytes(1024)
// expect 1: u(*range(1, 257))
// has: "NonPrivatePointer|Coherent"

kernel void k(global int *a, global int *out) {
  size_t i = get_local_id(0);
  int old = a[255 - i];
  barrier(CLK_GLOBAL_MEM_FENCE);
  a[i] = old + 1;
  barrier(CLK_GLOBAL_MEM_FENCE);
  out[i] = a[255 - i];
}
