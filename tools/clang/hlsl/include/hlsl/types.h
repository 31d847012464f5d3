//===- types.h --------------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The names of numbers, vectors and matrices.
//
//===----------------------------------------------------------------------===//

typedef unsigned int uint;
typedef uint dword;
typedef int int32_t;
typedef uint uint32_t;
typedef long int64_t;
typedef unsigned long uint64_t;
typedef float float32_t;
typedef double float64_t;

#ifdef __HLSL_ENABLE_16_BIT
typedef short int16_t;
typedef unsigned short uint16_t;
typedef half float16_t;
typedef half min16float;
typedef int16_t min16int;
typedef uint16_t min16uint;
#else
typedef float min16float;
typedef int min16int;
typedef uint min16uint;
#endif
typedef min16float min10float;
typedef min16int min12int;

#define __WITH_ROWS(T, rows)                                                   \
  typedef vector<T, rows> T##rows;                                             \
  typedef matrix<T, rows, 1> T##rows##x1;                                      \
  typedef matrix<T, rows, 2> T##rows##x2;                                      \
  typedef matrix<T, rows, 3> T##rows##x3;                                      \
  typedef matrix<T, rows, 4> T##rows##x4;
#define __SHAPES_OF(T)                                                         \
  __WITH_ROWS(T, 1) __WITH_ROWS(T, 2) __WITH_ROWS(T, 3) __WITH_ROWS(T, 4)

__SHAPES_OF(bool)
__SHAPES_OF(int)
__SHAPES_OF(uint)
__SHAPES_OF(dword)
__SHAPES_OF(half)
__SHAPES_OF(float)
__SHAPES_OF(double)
__SHAPES_OF(int32_t)
__SHAPES_OF(uint32_t)
__SHAPES_OF(int64_t)
__SHAPES_OF(uint64_t)
__SHAPES_OF(float32_t)
__SHAPES_OF(float64_t)
__SHAPES_OF(min10float)
__SHAPES_OF(min12int)
__SHAPES_OF(min16float)
__SHAPES_OF(min16int)
__SHAPES_OF(min16uint)
#ifdef __HLSL_ENABLE_16_BIT
__SHAPES_OF(int16_t)
__SHAPES_OF(uint16_t)
__SHAPES_OF(float16_t)
#endif

/// Any type of SPIR-V, by its opcode and operands. clang knows these names.
namespace vk {
template <class T, T number> struct integral_constant {
  static constexpr T value = number;
};
template <class Constant> struct Literal {};
template <uint opcode, uint size, uint alignment, class... Operands>
using SpirvType = __hlsl_spirv_type<opcode, size, alignment, Operands...>;
template <uint opcode, class... Operands>
using SpirvOpaqueType = __hlsl_spirv_type<opcode, 0, 0, Operands...>;
} // namespace vk
