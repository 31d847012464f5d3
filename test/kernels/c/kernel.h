// Each program of this folder is built for the host too, and has to leave the
// same bytes in its buffer there. That starts as random numbers.

#ifdef __SPIRV__
#define KERNEL __attribute__((device_kernel))
#define GLOBAL __attribute__((opencl_global))
#else
#define KERNEL
#define GLOBAL
#endif

#ifdef __cplusplus
extern "C" {
#endif
static void compute(unsigned *results, unsigned char *memory);

// The first 1,024 words are for results, and a megabyte follows them.
KERNEL void k(GLOBAL unsigned *buffer) {
  compute((unsigned *)buffer, (unsigned char *)(buffer + 1024));
}
#ifdef __cplusplus
}
#endif
