//===- format.h - The type that a file is compiled for ------------*- C -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each file of this folder is compiled once for each WIDTH of float. Together
// they replace or complete the functions of libclc that miss OpenCL's bounds or
// special values on some Vulkan device.
//
//===----------------------------------------------------------------------===//

#include <clc/clc.h>

#if WIDTH == 16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
typedef half Real;
typedef ushort Bits;
enum { MantissaBits = 10, Bias = 15 };
#elif WIDTH == 32
typedef float Real;
typedef uint Bits;
enum { MantissaBits = 23, Bias = 127 };
#else
typedef double Real;
typedef ulong Bits;
enum { MantissaBits = 52, Bias = 1023 };
#endif

#define FUNCTION _CLC_OVERLOAD _CLC_DEF
#define SIGN_BIT ((Bits)((Bits)1 << (WIDTH - 1)))
#define HIDDEN_BIT ((Bits)1 << MantissaBits)
#define INFINITE_BITS ((Bits)(SIGN_BIT - HIDDEN_BIT))

static Bits toBits(Real X) { return __builtin_astype(X, Bits); }
static Real fromBits(Bits X) { return __builtin_astype(X, Real); }
/// These are ordered as the magnitudes are, even where subnormals are flushed.
static Bits sizeOf(Real X) { return toBits(X) & ~SIGN_BIT; }
static Real withSignOf(Real X, Bits Size) {
  return fromBits(Size | (toBits(X) & SIGN_BIT));
}
static bool isNaN(Real X) { return sizeOf(X) > INFINITE_BITS; }
