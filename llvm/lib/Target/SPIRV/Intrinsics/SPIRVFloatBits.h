//===- SPIRVFloatBits.h - Floats as integers --------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan computes exactly only with integers, and OpenCL's arithmetic rounds
// only to the nearest. What has to be rounded in a given way is taken apart,
// computed in integers, and put together again.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_INTRINSICS_SPIRVFLOATBITS_H
#define LLVM_LIB_TARGET_SPIRV_INTRINSICS_SPIRVFLOATBITS_H

#include "Calls/SPIRVInstructionCall.h"

namespace llvm::SPIRV {

/// The layout of a half, a float or a double, or of the lanes of a vector.
struct FloatFormat {
  explicit FloatFormat(Type *Ty);

  APInt getSignMask() const { return APInt::getSignMask(Width); }

  unsigned Width, MantissaBits;
  int Bias;
  APInt Infinity, QuietNaN;
};

/// The number Significand * 2^Exponent, with a sign. The exponent is an i32.
///
/// A significand that has lost bits is made odd. With two bits more than the
/// float will have, it then rounds as the exact number would.
struct ScaledInteger {
  Value *IsNegative, *Significand, *Exponent;
};

/// The number means nothing for an infinity or a NaN.
struct UnpackedFloat : ScaledInteger {
  Value *IsZero, *IsInfinite, *IsNaN;
};

Value *getFloatBits(BuiltinBuilder &B, Value *Float);
Value *copyFloatSign(BuiltinBuilder &B, Value *Magnitude, Value *Sign);

/// The significand gets the integer type \p Ty. That of 1.0f is 2^23.
UnpackedFloat unpackFloat(BuiltinBuilder &B, Value *Float, Type *Ty);
/// Moves the highest bit that is set up to \p Position, and keeps the value.
void normalizeSignificand(BuiltinBuilder &B, ScaledInteger &Number,
                          unsigned Position);
/// The result is odd if bits are lost. \p Count is an i32, of any size.
Value *shiftRightToOdd(BuiltinBuilder &B, Value *V, Value *Count);
/// Rounds \p Number to the float type \p Ty, in the direction of an
/// FPRoundingMode, and returns its bits. The two conditions overrule it.
Value *packFloat(BuiltinBuilder &B, ScaledInteger Number, Type *Ty, Word Mode,
                 Value *IsInfinite, Value *IsNaN);

// SPIRVExactArithmetic.cpp: each rounds once, as an FPRoundingMode says.
Value *buildExactFma(BuiltinBuilder &B, ArrayRef<Value *> Operands, Word Mode);
Value *buildExactQuotient(BuiltinBuilder &B, Value *X, Value *Y, Word Mode);
Value *buildExactRoot(BuiltinBuilder &B, Value *X, Word Mode);
/// Returns X * 2^Exponent.
Value *buildExactScaling(BuiltinBuilder &B, Value *X, Value *Exponent,
                         Word Mode);

/// Calls a function that \p Build defines once for the module. Its symbol is
/// made of \p Name and the type of its first parameter.
Value *callWholeHelper(BuiltinBuilder &B, const Twine &Name, Type *Ty,
                       ArrayRef<Value *> Arguments,
                       function_ref<Value *(ArrayRef<Value *>)> Build);
/// The same, for each lane.
Value *callHelper(BuiltinBuilder &B, const Twine &Name, Type *Ty,
                  ArrayRef<Value *> Arguments,
                  function_ref<Value *(ArrayRef<Value *>)> Build);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_INTRINSICS_SPIRVFLOATBITS_H
