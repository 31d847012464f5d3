// Compiled for the host too, where both address spaces mean nothing.
#ifndef __OPENCL_C_VERSION__
#define kernel
#define global
#endif

typedef int int5 __attribute__((ext_vector_type(5)));
typedef int int1 __attribute__((ext_vector_type(1)));
typedef float float5 __attribute__((ext_vector_type(5)));
typedef short short7 __attribute__((ext_vector_type(7)));
typedef int int32 __attribute__((vector_size(128)));
typedef float float32 __attribute__((vector_size(128)));

kernel void all(global const int *in, global int *out) {
  int5 small;
  int32 large;
  for (int lane = 0; lane < 5; ++lane)
    small[lane] = in[lane];
  for (int lane = 0; lane < 32; ++lane)
    large[lane] = in[lane + 5];

  int5 mixed = __builtin_shufflevector(large, large * 3, 0, 63, 17, 40, 31);
  float5 real = __builtin_convertvector(mixed - small, float5) * 0.25f;
  int5 floors = __builtin_convertvector(__builtin_elementwise_floor(real), int5);
  short7 narrow = __builtin_convertvector(
      __builtin_shufflevector(small, floors, 9, 0, 8, 1, 7, 2, 6), short7);
  short7 clamped = __builtin_elementwise_add_sat(narrow, (short7)(32000));
  int32 sizes = __builtin_elementwise_max(__builtin_elementwise_abs(large), ~large);
  int1 one = __builtin_shufflevector(small, small, 3);

  out[0] = __builtin_reduce_add(sizes);
  out[1] = __builtin_reduce_min(floors);
  out[2] = __builtin_reduce_xor(clamped);
  out[3] = __builtin_reduce_max(__builtin_convertvector(large, float32));
  out[4] = __builtin_reduce_or(small < mixed);
  out[5] = __builtin_reduce_mul(one * one);
  out[6] = large[in[0] & 31];
  out[7] = sizeof(int5) + sizeof(short7) + sizeof(int32);
}
