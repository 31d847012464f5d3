//===- tgamma.cl - The gamma function -------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Up to a size of 12, gamma(x + 1) = x * gamma(x) leads to a number near 1, and
// each factor on the way is exact: gamma(3.25) is 2.25 * 1.25 * gamma(1.25).
// Beyond that it is Stirling's series, reflected for a negative number.
//
//===----------------------------------------------------------------------===//

#include "format.h"

/// Returns 1 / gamma(1 + T), for a T from -0.5 to 0.5, by its Taylor series.
static Real invertNearOne(Real T) {
  const Real Terms[] = {1.0,
                        0.5772156649015329,
                        -0.6558780715202539,
                        -0.04200263503409524,
                        0.16653861138229148,
                        -0.04219773455554433,
                        -0.009621971527876973,
                        0.0072189432466631,
                        -0.0011651675918590652,
                        -0.00021524167411495098,
                        0.0001280502823881162,
                        -2.013485478078824e-05,
                        -1.2504934821426706e-06,
                        1.133027231981696e-06,
                        -2.056338416977607e-07,
                        6.116095104481416e-09,
                        5.002007644469223e-09,
                        -1.18127457048702e-09,
                        1.0434267116911005e-10,
                        7.782263439905071e-12};
  Real Sum = 0;
#pragma unroll
  for (int Power = WIDTH == 64 ? 19 : 11; Power >= 0; --Power)
    Sum = Sum * T + Terms[Power];
  return Sum;
}

/// Returns the logarithm of what Stirling's formula lacks as a factor.
static Real correctStirling(Real X) {
  const Real Terms[] = {1.0 / 12,   -1.0 / 360,      1.0 / 1260, -1.0 / 1680,
                        1.0 / 1188, -691.0 / 360360, 1.0 / 156};
  Real Inverse = 1 / X, Sum = 0;
#pragma unroll
  for (int Power = WIDTH == 64 ? 6 : 2; Power >= 0; --Power)
    Sum = Sum * (Inverse * Inverse) + Terms[Power];
  return Sum * Inverse;
}

FUNCTION Real tgamma(Real X) {
  Real Nearest = rint(X);
  if (isNaN(X) || (X < 0 && X == Nearest))
    return NAN;
  if (fabs(X) <= 12) {
    int Steps = Nearest > 0 ? (int)Nearest - 1 : 1 - (int)Nearest;
    Real Product = 1;
    for (int Step = 0; Step < Steps; ++Step)
      Product *= Nearest > 0 ? X - (Step + 1) : Step ? X + Step : X;
    Real Inverse = invertNearOne(X - Nearest);
    return (Nearest > 0 ? Product : 1) /
           (Nearest > 0 ? Inverse : Inverse * Product);
  }
  // Here the result is already infinite, or 0.
  Real Size = fmin(fabs(X), (Real)(WIDTH == 64 ? 190 : 44));
  // The power alone would overflow too soon, so it is taken as two factors.
  Real Root = pow(Size, Size * (Real)0.5 - (Real)0.25);
  const Real RootOfTwoPi = 2.5066282746310007;
  Real Rest = Root * exp(-Size) *
              (RootOfTwoPi * expm1(correctStirling(Size)) + RootOfTwoPi);
  return X > 0 ? Rest * Root : (Real)M_PI / (Size * sinpi(X) * Rest) / Root;
}
