//===- parts.h - What the functions of floats share -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The files of this folder replace libclc's most used functions, for floats
// only. They need no table and no fused product, and keep subnormals wherever
// the device does. Each polynomial has the least relative error in its range.
//
// The device's own exp2 and log2 will not do: Vulkan lets the first be 4 units
// off, and bounds the second only absolutely around 1.
//
//===----------------------------------------------------------------------===//

#include "../format.h"

/// These give anything for a NaN or an infinity.
_CLC_OVERLOAD __attribute__((const)) float __spirv_glsl_RoundEven(float);
_CLC_OVERLOAD __attribute__((const)) float __spirv_glsl_Trunc(float);

#define INLINE static inline __attribute__((always_inline))

INLINE float magnitude(float X) { return fromBits(sizeOf(X)); }

/// A NaN stays one.
INLINE float limit(float X, float Low, float High) {
  X = X < Low ? Low : X;
  return X > High ? High : X;
}

/// The product of two such numbers is exact.
INLINE float upperTwelveBits(float X) { return fromBits(toBits(X) & ~0xfffu); }

/// For a whole number below 2^22. Unlike a conversion, it takes a NaN too.
INLINE int toInteger(float Whole) {
  return toBits(Whole + 0x1.8p23f) - toBits(0x1.8p23f);
}

#define POLYNOMIAL(Name, ...)                                                  \
  INLINE float Name(float X) {                                                 \
    const float Terms[] = {__VA_ARGS__};                                       \
    const int Last = sizeof Terms / sizeof *Terms - 1;                         \
    float Sum = Terms[Last];                                                   \
    _Pragma("unroll") for (int Power = Last - 1; Power >= 0; --Power) Sum =    \
        Sum * X + Terms[Power];                                                \
    return Sum;                                                                \
  }

/// (2^X - 1) / X, from -0.5 to 0.5.
POLYNOMIAL(slopeOfExp2, 0.693147182f, 0.240226477f, 0.0555035956f,
           0.00961850584f, 0.00133910251f, 0.000153267916f)

/// Returns \p Near1 * 2^Whole. Two steps reach both infinity and zero.
INLINE float scale(float Near1, float Whole) {
  int Exponent = toInteger(Whole), Half = Exponent >> 1;
  return Near1 * fromBits((Bits)(Half + Bias) << MantissaBits) *
         fromBits((Bits)(Exponent - Half + Bias) << MantissaBits);
}

/// A positive number as (1 + Fraction) * 2^Exponent, with the first factor
/// between the roots of 1/2 and 2.
typedef struct {
  float Fraction, Exponent;
  /// Also true of a subnormal that the device has flushed.
  bool IsZero;
} Factors;

INLINE Factors factorize(float X) {
  bool IsSubnormal = X < 0x1p-126f;
  X *= IsSubnormal ? 0x1p24f : 1;
  int Exponent = (int)(toBits(X) - toBits(M_SQRT1_2_F)) >> MantissaBits;
  Factors Result = {fromBits(toBits(X) - ((Bits)Exponent << MantissaBits)) - 1,
                    Exponent - (IsSubnormal ? 24 : 0), X == 0};
  return Result;
}
