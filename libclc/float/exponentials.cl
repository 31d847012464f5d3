//===- exponentials.cl - Exponentials and logarithms of floats ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A power is 2^N times that of a small rest, and a logarithm is that of a
// number near 1 plus N times that of 2. Where N meets a logarithm of 2, that is
// split so that the product with its upper part is exact.
//
//===----------------------------------------------------------------------===//

#include "parts.h"

#define LN2_UPPER 0x1.62e4p-1f
#define LN2_LOWER 0x1.7f7d1cp-20f
#define LG2_UPPER 0x1.3442p-2f
#define LG2_LOWER -0x1.95ec1p-19f

FUNCTION float exp2(float X) {
  X = limit(X, -152, 129);
  float Whole = __spirv_glsl_RoundEven(X), Rest = X - Whole;
  return scale(Rest * slopeOfExp2(Rest) + 1, Whole);
}

/// (e^X - 1) / X, within half of ln 2.
POLYNOMIAL(slopeOfExp, 1, 0.49999994f, 0.166665211f, 0.041668281f,
           0.0083686905f, 0.00138195127f)

FUNCTION float exp(float X) {
  X = limit(X, -105, 89);
  float Whole = __spirv_glsl_RoundEven(X * M_LOG2E_F);
  float Rest = X - Whole * LN2_UPPER;
  Rest -= Whole * LN2_LOWER;
  return scale(Rest * slopeOfExp(Rest) + 1, Whole);
}

/// (10^X - 1) / X, within half of lg 2.
POLYNOMIAL(slopeOfExp10, 2.30258512f, 2.65094876f, 2.03465581f, 1.17129421f,
           0.5418396f, 0.20621267f)

FUNCTION float exp10(float X) {
  X = limit(X, -46, 39);
  float Whole = __spirv_glsl_RoundEven(X * 3.32192802f);
  float Rest = X - Whole * LG2_UPPER;
  Rest -= Whole * LG2_LOWER;
  return scale(Rest * slopeOfExp10(Rest) + 1, Whole);
}

/// (ln(1 + X) - X) / X^2, for the fraction of Factors.
POLYNOMIAL(curveOfLog, -0.499999911f, 0.333339483f, -0.250017822f, 0.199621513f,
           -0.165701091f, 0.149169251f, -0.143093601f, 0.0873943046f)

INLINE float logNear1(float Fraction) {
  return Fraction * Fraction * curveOfLog(Fraction) + Fraction;
}

INLINE float completeLogarithm(float X, Factors Parts, float OfFinite) {
  float Result = X < INFINITY ? OfFinite : X;
  Result = X < 0 ? NAN : Result;
  return Parts.IsZero ? -INFINITY : Result;
}

FUNCTION float log(float X) {
  Factors Parts = factorize(X);
  return completeLogarithm(X, Parts,
                           Parts.Exponent * M_LN2_F + logNear1(Parts.Fraction));
}

INLINE float logTimes(float Factor, float Fraction, float Added) {
  float Small = Fraction * Fraction * curveOfLog(Fraction);
  return Fraction * Factor + (Small * Factor + Added);
}

FUNCTION float log2(float X) {
  Factors Parts = factorize(X);
  return completeLogarithm(
      X, Parts, logTimes(M_LOG2E_F, Parts.Fraction, -0.f) + Parts.Exponent);
}

FUNCTION float log10(float X) {
  Factors Parts = factorize(X);
  float Rest = logTimes(M_LOG10E_F, Parts.Fraction, Parts.Exponent * LG2_LOWER);
  return completeLogarithm(X, Parts, Parts.Exponent * LG2_UPPER + Rest);
}
