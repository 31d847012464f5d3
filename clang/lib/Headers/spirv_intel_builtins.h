//===- spirv_intel_builtins.h -------------------------------------*- C -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The builtins whose names start with intel_. clang includes this by itself.
//
//===----------------------------------------------------------------------===//

#ifndef __SPIRV_INTEL_BUILTINS_H
#define __SPIRV_INTEL_BUILTINS_H

// It has the subgroup functions of int and short, and motion estimation. What
// else it has depends on clang's version and on the device's macros.
#include <opencl-c.h>

#define __SPV_INTEL __attribute__((overloadable, convergent))

// Each calls Declare with a name's suffix and its type, for several lengths.
#define __SPV_UP_TO_8(Declare, Suffix, T)                                      \
  Declare(Suffix, T) Declare(Suffix##2, T##2) Declare(Suffix##4, T##4)         \
      Declare(Suffix##8, T##8)
#define __SPV_UP_TO_16(Declare, Suffix, T)                                     \
  __SPV_UP_TO_8(Declare, Suffix, T) Declare(Suffix##16, T##16)

// Each calls Declare with the accesses of an image to read and of one to write.
#if __OPENCL_C_VERSION__ == 200 || defined(__opencl_c_read_write_images)
#define __SPV_IMAGES(Declare, Suffix, T)                                       \
  Declare(Suffix, T, read_only, write_only)                                    \
      Declare(Suffix, T, read_write, read_write)
#else
#define __SPV_IMAGES(Declare, Suffix, T)                                       \
  Declare(Suffix, T, read_only, write_only)
#endif

// cl_intel_subgroups_char
#define __SPV_BROADCAST(Suffix, T)                                             \
  __SPV_INTEL T intel_sub_group_broadcast(T value, uint lane);
#define __SPV_SHUFFLES(Suffix, T)                                              \
  __SPV_INTEL T intel_sub_group_shuffle(T value, uint lane);                   \
  __SPV_INTEL T intel_sub_group_shuffle_down(T own, T next, uint distance);    \
  __SPV_INTEL T intel_sub_group_shuffle_up(T previous, T own, uint distance);  \
  __SPV_INTEL T intel_sub_group_shuffle_xor(T value, uint mask);
#define __SPV_COMBINE(Operation, T)                                            \
  __SPV_INTEL T intel_sub_group_reduce_##Operation(T value);                   \
  __SPV_INTEL T intel_sub_group_scan_exclusive_##Operation(T value);           \
  __SPV_INTEL T intel_sub_group_scan_inclusive_##Operation(T value);
#define __SPV_BYTES(T)                                                         \
  __SPV_UP_TO_8(__SPV_BROADCAST, , T)                                          \
  __SPV_BROADCAST(, T##3)                                                      \
  __SPV_UP_TO_16(__SPV_SHUFFLES, , T)                                          \
  __SPV_SHUFFLES(, T##3)                                                       \
  __SPV_COMBINE(add, T) __SPV_COMBINE(min, T) __SPV_COMBINE(max, T)
__SPV_BYTES(char)
__SPV_BYTES(uchar)

// The blocks of cl_intel_subgroups_char, cl_intel_subgroups_long,
// cl_intel_subgroup_local_block_io and cl_intel_subgroup_buffer_prefetch
#define __SPV_IMAGE_BLOCK(Suffix, T, From, To)                                 \
  __SPV_INTEL T intel_sub_group_block_read##Suffix(From image2d_t image,       \
                                                   int2 offset);               \
  __SPV_INTEL void intel_sub_group_block_write##Suffix(To image2d_t image,     \
                                                       int2 offset, T block);
#define __SPV_MEMORY_BLOCK(Suffix, T, Pointee)                                 \
  __SPV_INTEL T intel_sub_group_block_read##Suffix(const Pointee *from);       \
  __SPV_INTEL void intel_sub_group_block_write##Suffix(Pointee *to, T block);
#define __SPV_BLOCK_OF(Suffix, T, Lane)                                        \
  __SPV_IMAGES(__SPV_IMAGE_BLOCK, Suffix, T)                                   \
  __SPV_MEMORY_BLOCK(Suffix, T, __global Lane)                                 \
  __SPV_MEMORY_BLOCK(Suffix, T, __local Lane)                                  \
  __SPV_INTEL void intel_sub_group_block_prefetch##Suffix(                     \
      const __global Lane *from);
#define __SPV_UCHAR_BLOCK(Suffix, T) __SPV_BLOCK_OF(Suffix, T, uchar)
#define __SPV_USHORT_BLOCK(Suffix, T) __SPV_BLOCK_OF(Suffix, T, ushort)
#define __SPV_UINT_BLOCK(Suffix, T) __SPV_BLOCK_OF(Suffix, T, uint)
#define __SPV_ULONG_BLOCK(Suffix, T) __SPV_BLOCK_OF(Suffix, T, ulong)
#define __SPV_PLAIN_BLOCK(Suffix, T) __SPV_MEMORY_BLOCK(Suffix, T, __local uint)
__SPV_UP_TO_16(__SPV_UCHAR_BLOCK, _uc, uchar)
__SPV_UP_TO_16(__SPV_USHORT_BLOCK, _us, ushort)
__SPV_UP_TO_8(__SPV_UINT_BLOCK, _ui, uint)
__SPV_UP_TO_8(__SPV_ULONG_BLOCK, _ul, ulong)
__SPV_UP_TO_8(__SPV_PLAIN_BLOCK, , uint)

// cl_intel_media_block_io
#define __SPV_MEDIA_ACCESS(Suffix, T, From, To)                                \
  __SPV_INTEL T intel_sub_group_media_block_read##Suffix(                      \
      int2 offset, int width, int height, From image2d_t image);               \
  __SPV_INTEL void intel_sub_group_media_block_write##Suffix(                  \
      int2 offset, int width, int height, T texels, To image2d_t image);
#define __SPV_MEDIA(Suffix, T) __SPV_IMAGES(__SPV_MEDIA_ACCESS, Suffix, T)
__SPV_UP_TO_16(__SPV_MEDIA, _uc, uchar)
__SPV_UP_TO_16(__SPV_MEDIA, _us, ushort)
__SPV_UP_TO_16(__SPV_MEDIA, _ui, uint)

// cl_intel_bfloat16_conversions
#define __SPV_BFLOAT(N, T)                                                     \
  __attribute__((overloadable)) ushort##N                                      \
      intel_convert_bfloat16##N##_as_ushort##N(T value);                       \
  __attribute__((overloadable)) T intel_convert_as_bfloat16##N##_float##N(     \
      ushort##N bits);
__SPV_UP_TO_16(__SPV_BFLOAT, , float)
__SPV_BFLOAT(3, float3)

// cl_intel_split_work_group_barrier
__SPV_INTEL void intel_work_group_barrier_arrive(cl_mem_fence_flags flags);
__SPV_INTEL void intel_work_group_barrier_wait(cl_mem_fence_flags flags);

#endif // __SPIRV_INTEL_BUILTINS_H
