// fma on halves rounds once.
// buffer: h(0x5001, 0x5001, 0xE402, 0)
// expect 0: h(0x5001, 0x5001, 0xE402, 0x1400)

#pragma OPENCL EXTENSION cl_khr_fp16 : enable
kernel void k(global half *a) { a[3] = fma(a[0], a[1], a[2]); }
