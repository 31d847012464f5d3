// The step is a half's, and not a float's.
// buffer: h(0x3C00, 0x4000, 0)
// expect 0: h(0x3C00, 0x4000, 0x3C01)

#pragma OPENCL EXTENSION cl_khr_fp16 : enable
kernel void k(global half *a) { a[2] = nextafter(a[0], a[1]); }
