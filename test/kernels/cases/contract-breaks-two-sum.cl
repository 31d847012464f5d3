// Leave to contract keeps the error of a sum.
// flags: "--spirv-fp-contract=fast"
// buffer: f(1e9, 1)
// expect 0: f(1e9, 1)

kernel void k(global float *x) {
  float sum = x[0] + x[1];
  x[1] -= sum - x[0];
}
