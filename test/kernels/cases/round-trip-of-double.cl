// A double loses bits in a float.
// buffer: d(0.1)
// expect 0: d(0.10000000149011612)

kernel void k(global double *x) { *x = (float)*x; }
