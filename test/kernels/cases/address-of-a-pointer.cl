// A variable of pointers whose address alone is used.
// buffer: u(0, 0)

kernel void k(global ulong *o) {
  int a[4];
  int *p = a;
  o[0] = (ulong)&p;
}
