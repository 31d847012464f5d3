//===- spirv_vulkan_features.h - OpenCL C on Vulkan ---------------*- C -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// For SPIR-V, clang defines the macro of every feature that it knows. Portable
// code tests those to choose what to call, so the driver includes this first.
// It takes back the macros of what cannot be compiled for Vulkan.
//
//===----------------------------------------------------------------------===//

#if defined(__OPENCL_C_VERSION__) || defined(__OPENCL_CPP_VERSION__)

#ifndef __OPENCL_VERSION__
#define __OPENCL_VERSION__ 300
#endif

#undef __opencl_c_device_enqueue
#undef __opencl_c_kernel_clock_scope_work_group
#undef __opencl_c_pipes
#undef cl_amd_media_ops
#undef cl_amd_media_ops2
#undef cl_intel_bfloat16_conversions
#undef cl_intel_device_side_avc_motion_estimation
#undef cl_intel_subgroup_buffer_prefetch
#undef cl_intel_subgroup_local_block_io
#undef cl_intel_subgroups
#undef cl_intel_subgroups_char
#undef cl_intel_subgroups_long
#undef cl_intel_subgroups_short
#undef cl_khr_mipmap_image_writes
#undef cl_khr_subgroup_named_barrier

// In OpenCL C 2.0 these are no option, so a kernel's author is told the reason.
#if __OPENCL_C_VERSION__ == 200
#define __NO_QUEUES                                                            \
  __attribute__((overloadable, unavailable("Vulkan has no enqueue_kernel")))
__NO_QUEUES int get_default_queue(void);
__NO_QUEUES int ndrange_1D(unsigned long);
#undef __NO_QUEUES
#endif

// An atomic on a double is one on 64 bits.
#if defined(__SPIRV_LACKS_Int64__) || defined(__SPIRV_LACKS_Int64Atomics__) || \
    defined(__SPIRV_LACKS_Float64__)
#undef __opencl_c_ext_fp64_global_atomic_add
#undef __opencl_c_ext_fp64_global_atomic_load_store
#undef __opencl_c_ext_fp64_global_atomic_min_max
#undef __opencl_c_ext_fp64_local_atomic_add
#undef __opencl_c_ext_fp64_local_atomic_load_store
#undef __opencl_c_ext_fp64_local_atomic_min_max
#endif

// A half has no atomics where it is part of a word.
#if defined(__SPIRV_LACKS_Int16__) || defined(__SPIRV_LACKS_Float16__) ||      \
    defined(__SPIRV_LACKS_StorageBuffer16BitAccess__)
#undef __opencl_c_ext_fp16_global_atomic_add
#undef __opencl_c_ext_fp16_global_atomic_load_store
#undef __opencl_c_ext_fp16_global_atomic_min_max
#undef __opencl_c_ext_fp16_local_atomic_add
#undef __opencl_c_ext_fp16_local_atomic_load_store
#undef __opencl_c_ext_fp16_local_atomic_min_max
#endif

#if defined(__SPIRV_LACKS_GroupNonUniformArithmetic__) ||                      \
    defined(__SPIRV_LACKS_GroupNonUniformShuffle__) ||                         \
    defined(__SPIRV_LACKS_GroupNonUniformVote__)
#undef __opencl_c_subgroups
#undef cl_khr_subgroup_extended_types
#undef cl_khr_subgroup_non_uniform_arithmetic
#undef cl_khr_subgroup_non_uniform_vote
#undef cl_khr_subgroup_shuffle
#undef cl_khr_subgroups
#endif

#ifdef __SPIRV_LACKS_GroupNonUniformBallot__
#undef cl_khr_subgroup_ballot
#endif

#ifdef __SPIRV_LACKS_GroupNonUniformClustered__
#undef cl_khr_subgroup_clustered_reduce
#endif

#ifdef __SPIRV_LACKS_GroupNonUniformShuffleRelative__
#undef cl_khr_subgroup_shuffle_relative
#endif

#if !defined(__SPV_KHR_shader_clock__) || defined(__SPIRV_LACKS_Int64__)
#undef __opencl_c_kernel_clock_scope_device
#undef __opencl_c_kernel_clock_scope_sub_group
#undef cl_khr_kernel_clock
#endif

#if defined(__SPIRV_LACKS_GroupNonUniformShuffle__) &&                         \
    !defined(__SPV_KHR_subgroup_rotate__)
#undef cl_khr_subgroup_rotate
#endif

#endif
