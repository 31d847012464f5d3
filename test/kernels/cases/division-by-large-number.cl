// Vulkan bounds a quotient only for divisors up to 2^126.
// flags: "-cl-fp32-correctly-rounded-divide-sqrt"
// buffer: f(1e38, 2e38)
// expect 0: f(0.5)

kernel void k(global float *x) { x[0] /= x[1]; }
