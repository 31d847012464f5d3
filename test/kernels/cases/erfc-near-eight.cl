// erfc is within its bound just below 8.
// buffer: f(float.fromhex("0x1.fdep+2"))
// expect 0: u(0x0FC23554)
// ulps: 16

kernel void k(global float *a) { a[0] = erfc(a[0]); }
