// A NaN times zero is a NaN.
// buffer: f(nan, 1, 2, 3)
// buffer: f(0)
// expect 1: f(nan)
// ulps: 0

kernel void k(global float4 *v, global float *out) { *out = dot(*v, (float4)(0, 1, 1, 1)); }
