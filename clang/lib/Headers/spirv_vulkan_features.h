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
#undef __opencl_c_program_scope_global_variables
#undef __opencl_c_work_group_collective_functions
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
#undef cl_khr_gl_msaa_sharing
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

#ifndef __SPV_EXT_shader_atomic_float_add__
#undef __opencl_c_ext_fp32_global_atomic_add
#undef __opencl_c_ext_fp32_local_atomic_add
#undef __opencl_c_ext_fp64_global_atomic_add
#undef __opencl_c_ext_fp64_local_atomic_add
#endif

#ifndef __SPV_EXT_shader_atomic_float16_add__
#undef __opencl_c_ext_fp16_global_atomic_add
#undef __opencl_c_ext_fp16_local_atomic_add
#endif

#ifndef __SPV_EXT_shader_atomic_float_min_max__
#undef __opencl_c_ext_fp16_global_atomic_min_max
#undef __opencl_c_ext_fp16_local_atomic_min_max
#undef __opencl_c_ext_fp32_global_atomic_min_max
#undef __opencl_c_ext_fp32_local_atomic_min_max
#undef __opencl_c_ext_fp64_global_atomic_min_max
#undef __opencl_c_ext_fp64_local_atomic_min_max
#endif

#ifndef __SPV_KHR_shader_clock__
#undef __opencl_c_kernel_clock_scope_device
#undef __opencl_c_kernel_clock_scope_sub_group
#undef cl_khr_kernel_clock
#endif

#ifndef __SPV_KHR_subgroup_rotate__
#undef cl_khr_subgroup_rotate
#endif

#endif
