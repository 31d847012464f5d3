// What HIP's headers would declare.
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __constant__ __attribute__((constant))
#define __shared__ __attribute__((shared))
struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);

struct Range { int begin, end; };
__constant__ int gain = 3;

__device__ static int sum(int count, ...) {
  __builtin_va_list list;
  __builtin_va_start(list, count);
  int total = 0;
  while (count--)
    total += __builtin_va_arg(list, int);
  __builtin_va_end(list);
  return total;
}

__device__ static int twice(int x) { return 2 * x; }
__device__ static int square(int x) { return x * x; }

extern "C" __global__ void k(int *out, Range range) {
  __shared__ int shared[2];
  int (*volatile apply)(int) = range.begin ? square : twice;
  for (int i = range.begin; i < range.end; ++i) {
    shared[i & 1] = apply(i) * gain;
    out[i] = sum(2, shared[i & 1], 1);
  }
}
