// A device that compares subnormals as zeros must not swap them.
// buffer: u(0x800007FF, 0x807FFFFF, 0, 0)
// expect 0: u(0x800007FF, 0x807FFFFF, 0x800007FF, 0x807FFFFF)

kernel void k(global float *a) { a[2] = fmax(a[0], a[1]); a[3] = fmin(a[0], a[1]); }
