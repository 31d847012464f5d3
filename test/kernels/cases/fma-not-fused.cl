// fma rounds once.
// buffer: f(1 + 2**-12, -(1 + 2**-11))
// expect 0: f(2**-24)

kernel void k(global float *x) { x[0] = fma(x[0], x[0], x[1]); }
