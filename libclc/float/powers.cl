//===- powers.cl - Powers and roots of floats -----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// x^y is 2^(y * log2(x)). That exponent goes up to 150, so its factors need
// about 28 bits. Each is held as a sum of two floats, of which the upper has 12
// bits.
//
//===----------------------------------------------------------------------===//

#include "parts.h"

typedef struct {
  float Upper, Lower;
} Sum;

/// For U = F / (2 + F), log2(1 + F) is U * 2 / ln 2 + U^3 * this of U^2.
POLYNOMIAL(curveOfLog2, 0.961798251f, 0.576756358f, 0.430908114f)

INLINE Sum preciseLog2(Factors Parts) {
  const float SlopeUpper = 0x1.716p1f, SlopeLower = -0x1.7135a8p-12f;
  float F = Parts.Fraction, FUpper = upperTwelveBits(F);
  float Inverse = native_recip(2 + F), Upper = upperTwelveBits(F * Inverse);
  // This is what the division has left, and only its last step rounds.
  float Left = F - 2 * Upper;
  Left -= Upper * FUpper;
  Left -= Upper * (F - FUpper);
  float Lower = Left * Inverse, U = Upper + Lower, Square = U * U;
  float Small = Square * U * curveOfLog2(Square) +
                (Upper * SlopeLower + Lower * (SlopeUpper + SlopeLower));
  float Large = Upper * SlopeUpper;
  float Total = upperTwelveBits(Parts.Exponent + Large + Small);
  Sum Result = {Total, Parts.Exponent - Total + Large + Small};
  return Result;
}

/// Returns |X|^Y, for a finite Y that is not 0.
INLINE float raiseSize(float X, float Y, Sum Split) {
  float Size = magnitude(X);
  Factors Parts = factorize(Size);
  Sum Log = preciseLog2(Parts);
  float Upper = Split.Upper * Log.Upper;
  float Lower = Split.Lower * Log.Upper + Y * Log.Lower;
  float Exponent = Upper + Lower, Limited = limit(Exponent, -152, 129);
  float Whole = __spirv_glsl_RoundEven(Limited);
  float Rest = Limited == Exponent ? Upper - Whole + Lower : 0;
  float Power = scale(Rest * slopeOfExp2(Rest) + 1, Whole);
  if (Parts.IsZero || Size == INFINITY)
    Power = Parts.IsZero == (Y < 0) ? INFINITY : 0;
  return isNaN(X) || isNaN(Y) ? NAN : Power;
}

/// Beyond this, every power of a number other than 1 is 0 or infinite.
INLINE float limitExponent(float Y) { return limit(Y, -0x1p40f, 0x1p40f); }

INLINE float raiseToFloat(float X, float Y) {
  Sum Split = {upperTwelveBits(Y), Y - upperTwelveBits(Y)};
  return raiseSize(X, Y, Split);
}

INLINE float withSignIf(bool IsOdd, float X, float Size) {
  return fromBits(toBits(Size) | (IsOdd ? toBits(X) & SIGN_BIT : 0));
}

FUNCTION float pow(float X, float Y) {
  Y = limitExponent(Y);
  bool IsWhole = __spirv_glsl_Trunc(Y) == Y;
  bool IsEven = __spirv_glsl_Trunc(Y * 0.5f) * 2 == Y;
  float Power = withSignIf(IsWhole && !IsEven, X, raiseToFloat(X, Y));
  if (X < 0 && X > -INFINITY && !IsWhole)
    Power = NAN;
  return X == 1 || Y == 0 ? 1 : Power;
}

FUNCTION float powr(float X, float Y) {
  bool IsUndefined = X < 0 || (Y == 0 && !(X > 0 && X < INFINITY)) ||
                     (X == 1 && sizeOf(Y) == INFINITE_BITS);
  float Power = Y == 0 ? 1 : raiseToFloat(X, limitExponent(Y));
  return IsUndefined ? NAN : Power;
}

FUNCTION float pown(float X, int N) {
  // The largest numbers would round up to more than an int holds.
  float Upper = upperTwelveBits(N < 0x7fffff00 ? N : 0x7fffff00);
  Sum Split = {Upper, N - (int)Upper};
  return N ? withSignIf(N & 1, X, raiseSize(X, N, Split)) : 1;
}

FUNCTION float rootn(float X, int N) {
  float Inverse = native_recip((float)N), Upper = upperTwelveBits(Inverse);
  Sum Split = {Upper, (1 - Upper * N) * Inverse};
  float Root = raiseSize(X, Split.Upper + Split.Lower, Split);
  return !N || (X < 0 && !(N & 1)) ? NAN : withSignIf(N & 1, X, Root);
}
