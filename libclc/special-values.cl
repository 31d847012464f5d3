//===- special-values.cl - What libclc overlooks --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// libclc's function NAME is compiled as __clc_base_NAME wherever this file
// calls that, and gets the arguments for which it is right.
//
//===----------------------------------------------------------------------===//

#include "format.h"

/// Also true of a subnormal that the device flushes. The product keeps its
/// optimizer from concluding that X has the bits of a zero.
static bool isZero(Real X) { return X * 2 == 0; }

#define KEEP_ZERO(Name, Base)                                                  \
  FUNCTION Real Base(Real);                                                    \
  FUNCTION Real Name(Real X) { return isZero(X) ? withSignOf(X, 0) : Base(X); }
KEEP_ZERO(atan, __clc_base_atan)
KEEP_ZERO(atanpi, __clc_base_atanpi)
KEEP_ZERO(expm1, __clc_base_expm1)
KEEP_ZERO(sin, __clc_base_sin)
KEEP_ZERO(tan, __clc_base_tan)

FUNCTION Real __clc_base_sinpi(Real);
FUNCTION Real sinpi(Real X) {
  Real Sine = __clc_base_sinpi(X);
  return Sine == 0 ? withSignOf(X, 0) : Sine;
}

FUNCTION Real __clc_base_cospi(Real);
FUNCTION Real cospi(Real X) {
  Real Cosine = __clc_base_cospi(X);
  return Cosine == 0 ? 0 : Cosine;
}

FUNCTION Real __clc_base_tanpi(Real);
FUNCTION Real tanpi(Real X) {
  Real Tangent = __clc_base_tanpi(X), Half = X * (Real)0.5;
  bool IsOdd = fabs(X) >= 1 && Half != trunc(Half);
  return Tangent == 0 ? withSignOf(IsOdd ? -X : X, 0) : Tangent;
}

/// libclc adds a small part of X to X, and that part may be flushed.
FUNCTION Real __clc_base_erf(Real);
FUNCTION Real erf(Real X) {
  return fabs(X) < (Real)0x1p-60 ? X * (Real)M_2_SQRTPI : __clc_base_erf(X);
}

/// libclc rounds the square of a float just below 4 or 8, and the exponential
/// magnifies that. Here the square of the upper bits is exact. The polynomial
/// interpolates X * erfc(X) * exp(X * X) at Chebyshev's nodes.
FUNCTION Real __clc_base_erfc(Real);
FUNCTION Real erfc(Real X) {
  if (WIDTH == 64 || !(X > (Real)3.75 && X < 11))
    return __clc_base_erfc(X);
  const Real Terms[] = {0.564189555f, -0.282087518f, 0.422461441f,
                        -1.02671229f, 2.93071011f,   -5.82085314f};
  Real Inverse = 1 / X, Sum = 0, Upper = fromBits(toBits(X) & ~0xfff);
#pragma unroll
  for (int Power = 5; Power >= 0; --Power)
    Sum = Sum * (Inverse * Inverse) + Terms[Power];
  return exp(-Upper * Upper) * (exp((Upper - X) * (Upper + X)) * Sum * Inverse);
}

FUNCTION Real __clc_base_lgamma_r(Real, int *);
FUNCTION Real lgamma_r(Real X, int *Sign) {
  Real Logarithm = __clc_base_lgamma_r(X, Sign);
  if (X <= 0 && X == trunc(X)) {
    *Sign = 0;
    return INFINITY;
  }
  return fabs(X) < (Real)0x1p-60 ? -log(fabs(X)) : Logarithm;
}

/// libclc looks at the bits of a number that it has found equal to 0.
static Real settleZero(Real X) { return isZero(X) ? withSignOf(X, 0) : X; }

#define SETTLE_ZEROS(Name, Base)                                               \
  FUNCTION Real Base(Real, Real);                                              \
  FUNCTION Real Name(Real Y, Real X) {                                         \
    return Base(settleZero(Y), settleZero(X));                                 \
  }
SETTLE_ZEROS(atan2, __clc_base_atan2)
SETTLE_ZEROS(atan2pi, __clc_base_atan2pi)
