// The load through a null pointer is never reached.
// buffer: u(*range(8))
// expect 0: u(*range(8))

kernel void k(global int *b) {
  global int *p = b[0] ? b + 5 : 0;
  for (int i = 0; i < b[3]; i++) {
    if (!p)
      break;
    b[1] += *p;
    p = *p ? b + *p : 0;
  }
}
