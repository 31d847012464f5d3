// 49 times the reciprocal of 49 is not 1.
// buffer: d(49, 49)
// expect 0: d(1)

kernel void k(global double *x) { x[0] /= x[1]; }
