//===- sines.cl - Sines and cosines of floats -----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An angle is a number of quarter turns and a rest of at most an eighth. That
// rest may be as small as 2^-30, so pi is needed to many more bits than a float
// has.
//
//===----------------------------------------------------------------------===//

#include "parts.h"

typedef struct {
  uint Quarters;
  float Rest;
} Angle;

/// Below this, the product of the quarters with 13 bits of pi is exact.
#define LARGE_ANGLE 3000

INLINE Angle reduceSmall(float Size) {
  float Whole = __spirv_glsl_RoundEven(Size * M_2_PI_F);
  Size -= Whole * 0x1.922p0f;
  Size -= Whole * -0x1.2afp-18f;
  Size -= Whole * 0x1.0b4p-34f;
  Size -= Whole * 0x1.84698ap-48f;
  Angle Result = {toInteger(Whole), Size};
  return Result;
}

/// Multiplies the significand by those 96 bits of 2 / pi that give neither
/// whole turns nor too little to count. The upper 64 bits of the product are
/// the quarters, with 62 bits of fraction.
INLINE Angle reduceLarge(float Size) {
  uint Words[] = {0,          0xa2f9836e, 0x4e441529, 0xfc2757d1,
                  0xf534ddc0, 0xdb629599, 0x3c439041, 0xfe5163ab};
  uint Start = (toBits(Size) >> MantissaBits) - (Bias - 7), Shift = Start % 32;
  // A table that is indexed would be memory, and so the words are moved.
#pragma unroll
  for (int Index = 0; Index < 5; ++Index)
    Words[Index] = Start & 64 ? Words[Index + 2] : Words[Index];
#pragma unroll
  for (int Index = 0; Index < 4; ++Index)
    Words[Index] = Start & 32 ? Words[Index + 1] : Words[Index];
  const uint Last[] = {0xf534ddc0, 0xdb629599, 0x3c439041, 0xfe5163ab};
#pragma unroll
  for (int Index = 0; Index < 4; ++Index)
    Words[Index] = Start & 128 ? Last[Index] : Words[Index];
#pragma unroll
  for (int Index = 0; Index < 3; ++Index)
    Words[Index] =
        Words[Index] << Shift | Words[Index + 1] >> 1 >> (31 - Shift);

  uint Significand = toBits(Size) % HIDDEN_BIT + HIDDEN_BIT;
  uint Carried = mul_hi(Significand, Words[2]);
  uint Low = Significand * Words[1] + Carried;
  uint High = Significand * Words[0] + mul_hi(Significand, Words[1]) +
              (Low < Carried) + (Low >> 31);
  // Both words count from the nearest, and so have signs.
  int Fraction = (int)(High << 2) >> 2;
  float Upper = upperTwelveBits(Fraction);
  float Lower = (int)Low * 0x1p-32f + (Fraction - (int)Upper);
  float Small = Upper * -0x1.2aeef4p-48f + Lower * (M_PI_2_F * 0x1p-30f);
  Angle Result = {(High - Fraction) >> 30, Upper * 0x1.922p-30f + Small};
  Result.Rest = toBits(Size) < INFINITE_BITS ? Result.Rest : NAN;
  return Result;
}

/// (sin(X) / X - 1) / X^2 and (cos(X) - 1) / X^2, of X^2.
POLYNOMIAL(curveOfSine, -0.166666552f, 0.0083321901f, -0.000195184111f)
POLYNOMIAL(curveOfCosine, -0.5f, 0.0416666456f, -0.00138873095f,
           2.44323292e-05f)

/// Returns the sine and the cosine. One copy serves all three functions.
static __attribute__((noinline)) float2 sineAndCosine(float X) {
  Angle Reduced = reduceSmall(magnitude(X));
  if (__builtin_expect(sizeOf(X) >= toBits(LARGE_ANGLE), 0))
    Reduced = reduceLarge(magnitude(X));
  float Rest = Reduced.Rest, Square = Rest * Rest;
  float Sine = Square * Rest * curveOfSine(Square) + Rest;
  float Cosine = Square * curveOfCosine(Square) + 1;
  bool IsOdd = Reduced.Quarters & 1;
  Bits SignOfSine = (Reduced.Quarters << 30 ^ toBits(X)) & SIGN_BIT;
  Bits SignOfCosine = (Reduced.Quarters + 1) << 30 & SIGN_BIT;
  return (float2)(fromBits(toBits(IsOdd ? Cosine : Sine) ^ SignOfSine),
                  fromBits(toBits(IsOdd ? Sine : Cosine) ^ SignOfCosine));
}

FUNCTION float sin(float X) { return sineAndCosine(X).x; }
FUNCTION float cos(float X) { return sineAndCosine(X).y; }
FUNCTION float sincos(float X, float *Cosine) {
  float2 Both = sineAndCosine(X);
  *Cosine = Both.y;
  return Both.x;
}
