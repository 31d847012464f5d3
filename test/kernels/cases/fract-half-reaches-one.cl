// The fraction of a half stays below 1.
// buffer: h(0x8800, 0, 0)
// expect 0: h(0x8800, 0x3BFF, 0xBC00)

#pragma OPENCL EXTENSION cl_khr_fp16 : enable
kernel void k(global half *a) { half whole; a[1] = fract(a[0], &whole); a[2] = whole; }
