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

// These macros say what a device has, so they are set only for opencl-c.h.
#pragma push_macro("cl_intel_subgroups_char")
#define cl_intel_subgroups_char 1
#pragma push_macro("cl_intel_subgroups_long")
#define cl_intel_subgroups_long 1
#pragma push_macro("cl_intel_subgroup_local_block_io")
#define cl_intel_subgroup_local_block_io 1
#pragma push_macro("cl_intel_subgroup_buffer_prefetch")
#define cl_intel_subgroup_buffer_prefetch 1
#pragma push_macro("cl_intel_bfloat16_conversions")
#define cl_intel_bfloat16_conversions 1
#include <opencl-c.h>
#pragma pop_macro("cl_intel_subgroups_char")
#pragma pop_macro("cl_intel_subgroups_long")
#pragma pop_macro("cl_intel_subgroup_local_block_io")
#pragma pop_macro("cl_intel_subgroup_buffer_prefetch")
#pragma pop_macro("cl_intel_bfloat16_conversions")

#define __SPV_INTEL __attribute__((overloadable, convergent))

#define __SPV_MEDIA_ACCESS(Suffix, T, From, To)                                \
  __SPV_INTEL T intel_sub_group_media_block_read_##Suffix(                     \
      int2 offset, int width, int height, From image2d_t image);               \
  __SPV_INTEL void intel_sub_group_media_block_write_##Suffix(                 \
      int2 offset, int width, int height, T texels, To image2d_t image);
#if __OPENCL_C_VERSION__ == 200 || defined(__opencl_c_read_write_images)
#define __SPV_MEDIA(Suffix, T)                                                 \
  __SPV_MEDIA_ACCESS(Suffix, T, read_only, write_only)                         \
  __SPV_MEDIA_ACCESS(Suffix, T, read_write, read_write)
#else
#define __SPV_MEDIA(Suffix, T)                                                 \
  __SPV_MEDIA_ACCESS(Suffix, T, read_only, write_only)
#endif
#define __SPV_MEDIA_TYPES(N)                                                   \
  __SPV_MEDIA(uc##N, uchar##N)                                                 \
  __SPV_MEDIA(us##N, ushort##N) __SPV_MEDIA(ui##N, uint##N)
__SPV_MEDIA_TYPES()
__SPV_MEDIA_TYPES(2)
__SPV_MEDIA_TYPES(4)
__SPV_MEDIA_TYPES(8)
__SPV_MEDIA_TYPES(16)

__SPV_INTEL void intel_work_group_barrier_arrive(cl_mem_fence_flags flags);
__SPV_INTEL void intel_work_group_barrier_wait(cl_mem_fence_flags flags);

#endif // __SPIRV_INTEL_BUILTINS_H
