// The reduction of a large angle needs no fused Fma.
// buffer: f(5169852, 22713.71484375)
// expect 0: f(sin(5169852), sin(22713.71484375))
// ulps: 4

kernel void k(global float *a) { a[0] = sin(a[0]); a[1] = sin(a[1]); }
