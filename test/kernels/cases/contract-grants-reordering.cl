// Leave to contract is no leave to reorder.
// flags: "-ffp-contract=fast"
// buffer: f(1.25)
// expect 0: f(1)

kernel void k(global float *x) { *x = (*x + 0x1p23f) - 0x1p23f; }
