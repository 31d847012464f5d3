// The reduction of a small angle needs no fused Fma.
// buffer: f(574.9056396484375)
// expect 0: f(sin(574.9056396484375))
// ulps: 4

kernel void k(global float *x) { *x = sin(*x); }
