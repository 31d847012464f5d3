//===- spirv_builtins.h - SPIR-V extensions for OpenCL C --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// __spirv_NAME is the instruction OpNAME, with its operands in their order. A
// parameter whose name starts with const_ takes only a constant.
//
//===----------------------------------------------------------------------===//

#ifndef __SPIRV_BUILTINS_H
#define __SPIRV_BUILTINS_H

#define __SPV __attribute__((overloadable))
#define __SPV_CONST __attribute__((overloadable, const))
#define __SPV_CONVERGENT __attribute__((overloadable, convergent))

#define __SPV_LENGTHS(F, T) F(T) F(T##2) F(T##3) F(T##4) F(T##8) F(T##16)
#define __SPV_SIGNS(F, T) __SPV_LENGTHS(F, T) __SPV_LENGTHS(F, u##T)
#define __SPV_INTEGERS(F)                                                      \
  __SPV_SIGNS(F, char)                                                         \
  __SPV_SIGNS(F, short) __SPV_SIGNS(F, int) __SPV_SIGNS(F, long)
#ifdef cl_khr_fp64
#define __SPV_FLOATS(F) __SPV_LENGTHS(F, float) __SPV_LENGTHS(F, double)
#else
#define __SPV_FLOATS(F) __SPV_LENGTHS(F, float)
#endif

// SPV_INTEL_ternary_bitwise_function. The table is the function's result for
// 0xAA, 0xCC and 0xF0.
#define __SPV_TERNARY(T)                                                       \
  __SPV_CONST T __spirv_BitwiseFunctionINTEL(T a, T b, T c, uint const_table);
__SPV_INTEGERS(__SPV_TERNARY)

// SPV_INTEL_predicated_io
#define __SPV_PREDICATED(T)                                                    \
  __SPV T __spirv_PredicatedLoadINTEL(const __global T *p, bool wanted,        \
                                      T otherwise);                            \
  __SPV void __spirv_PredicatedStoreINTEL(__global T *p, T value, bool wanted);
__SPV_INTEGERS(__SPV_PREDICATED)
__SPV_FLOATS(__SPV_PREDICATED)

// SPV_KHR_fma and SPV_EXT_arithmetic_fence
#define __SPV_ARITHMETIC(T)                                                    \
  __SPV_CONST T __spirv_FmaKHR(T a, T b, T c);                                 \
  __SPV_CONST T __spirv_ArithmeticFenceEXT(T value);
__SPV_FLOATS(__SPV_ARITHMETIC)

// SPV_INTEL_bfloat16_conversion and SPV_INTEL_tensor_float32_conversion
#define __SPV_CONVERSIONS(N)                                                   \
  __SPV_CONST ushort##N __spirv_ConvertFToBF16INTEL(float##N value);           \
  __SPV_CONST float##N __spirv_ConvertBF16ToFINTEL(ushort##N bits);            \
  __SPV_CONST float##N __spirv_RoundFToTF32INTEL(float##N value);
__SPV_LENGTHS(__SPV_CONVERSIONS, )

// SPV_EXT_shader_atomic_float_add and _min_max. The scope and the semantics are
// SPIR-V's numbers, not OpenCL C's.
#define __SPV_ATOMIC(Name)                                                     \
  __SPV float Name(volatile __global float *p, int const_scope,                \
                   int const_semantics, float value);                          \
  __SPV float Name(volatile __local float *p, int const_scope,                 \
                   int const_semantics, float value);
__SPV_ATOMIC(__spirv_AtomicFAddEXT)
__SPV_ATOMIC(__spirv_AtomicFMinEXT)
__SPV_ATOMIC(__spirv_AtomicFMaxEXT)

// SPV_INTEL_2d_block_io
#define __SPV_BLOCK                                                            \
  int const_element_size, int const_width, int const_height, int const_count
#define __SPV_SURFACE int width, int height, int pitch, int2 position
#define __SPV_BLOCK_LOAD(Name)                                                 \
  __SPV_CONVERGENT void Name(__SPV_BLOCK, const __global void *from,           \
                             __SPV_SURFACE, __private void *to);
__SPV_BLOCK_LOAD(__spirv_Subgroup2DBlockLoadINTEL)
__SPV_BLOCK_LOAD(__spirv_Subgroup2DBlockLoadTransposeINTEL)
__SPV_BLOCK_LOAD(__spirv_Subgroup2DBlockLoadTransformINTEL)
__SPV_CONVERGENT void
__spirv_Subgroup2DBlockPrefetchINTEL(__SPV_BLOCK, const __global void *from,
                                     __SPV_SURFACE);
__SPV_CONVERGENT void
__spirv_Subgroup2DBlockStoreINTEL(__SPV_BLOCK, const __private void *from,
                                  __global void *to, __SPV_SURFACE);

// SPV_INTEL_split_barrier
__SPV_CONVERGENT void intel_work_group_barrier_arrive(cl_mem_fence_flags flags);
__SPV_CONVERGENT void intel_work_group_barrier_wait(cl_mem_fence_flags flags);

// SPV_INTEL_sigmoid and SPV_INTEL_fpga_reg
#define __SPV_SIGMOID(T) __SPV_CONST T __spirv_FSigmoidINTEL(T value);
__SPV_FLOATS(__SPV_SIGMOID)
#define __SPV_REGISTER(T) __SPV T __spirv_FPGARegINTEL(T value);
__SPV_INTEGERS(__SPV_REGISTER)
__SPV_FLOATS(__SPV_REGISTER)

// SPV_KHR_abort
__SPV void __spirv_AbortKHR(uint message);

// SPV_EXT_float8 and SPV_EXT_ocp_microscaling_types. A uchar holds a float of 8
// or 6 bits, or two of 4 bits.
#define __SPV_SMALL(Format, Bits, Floats)                                      \
  __SPV_CONST Floats __builtin_spirv_Convert##Format##ToFP32EXT(Bits bits);    \
  __SPV_CONST Bits __builtin_spirv_ConvertFP32To##Format##EXT(Floats value);   \
  __SPV_CONST Bits __builtin_spirv_ClampConvertFP32To##Format##EXT(            \
      Floats value);
#define __SPV_SMALL_FLOATS(N)                                                  \
  __SPV_SMALL(E4M3, uchar##N, float##N)                                        \
  __SPV_SMALL(E5M2, uchar##N, float##N)                                        \
  __SPV_SMALL(E2M3, uchar##N, float##N)                                        \
  __SPV_SMALL(E3M2, uchar##N, float##N)                                        \
  __SPV_CONST float##N __builtin_spirv_ConvertE8M0ToFP32EXT(uchar##N bits);
__SPV_LENGTHS(__SPV_SMALL_FLOATS, )
__SPV_SMALL(E2M1, uchar, float2)
__SPV_SMALL(E2M1, uchar2, float4)
__SPV_SMALL(E2M1, uchar4, float8)
__SPV_SMALL(E2M1, uchar8, float16)

#endif // __SPIRV_BUILTINS_H
