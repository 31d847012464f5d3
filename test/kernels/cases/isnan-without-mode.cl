// A module that only tests for NaN still has to keep it.
// buffer: f(nan)
// buffer: u(0)
// expect 1: u(1)

kernel void k(global float *x, global int *out) { *out = isnan(*x); }
