//===- SPV_EXT_float8-Core.cpp --------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A float holds every small float exactly. So each conversion goes through one,
// and rounds once.
//
//===----------------------------------------------------------------------===//

#include "Extensions/SPV_EXT_float8.h"
#include <cmath>

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr unsigned FloatMantissaBits = 23, FloatBias = 127,
                          FloatSignBit = 31;

static int getBias(const SmallFloat &Format) {
  return (1 << (Format.ExponentBits - 1)) - 1;
}

/// What has to be added to a magnitude to make its exponent that of a float.
static Word getRebias(const SmallFloat &Format) {
  return (FloatBias - getBias(Format)) << Format.MantissaBits;
}

/// A subnormal number is its mantissa times this.
static double getSmallest(const SmallFloat &Format) {
  return std::ldexp(1.0, 1 - getBias(Format) - Format.MantissaBits);
}

Value *SPIRV::decodeInCore(BuiltinBuilder &B, const SmallFloat &From,
                           Value *Bits) {
  Type *Ty = Bits->getType();
  Type *FloatTy = withLanesOf(B.getFloatTy(), Ty);
  auto Get = [&](Word Number) { return ConstantInt::get(Ty, Number); };
  Word All = maskTrailingOnes<Word>(From.getMagnitudeBits());
  Value *Magnitude = B.CreateAnd(Bits, All);
  Value *V = B.CreateShl(B.CreateAdd(Magnitude, Get(getRebias(From))),
                         FloatMantissaBits - From.MantissaBits);
  // Without a mantissa, the least exponent is one like any other.
  Value *Subnormal =
      From.MantissaBits
          ? B.CreateBitCast(
                B.CreateFMul(B.CreateUIToFP(Magnitude, FloatTy),
                             ConstantFP::get(FloatTy, getSmallest(From))),
                Ty)
          : Get(1 << (FloatMantissaBits - 1));
  V = B.CreateSelect(B.CreateICmpULT(Magnitude, Get(1 << From.MantissaBits)),
                     Subnormal, V);
  if (From.Largest < All)
    V = B.CreateSelect(B.CreateICmpUGT(Magnitude, Get(From.Largest)),
                       B.CreateBitCast(ConstantFP::getQNaN(FloatTy), Ty), V);
  if (From.HasInfinity)
    V = B.CreateSelect(B.CreateICmpEQ(Magnitude, Get(From.Largest + 1)),
                       B.CreateBitCast(ConstantFP::getInfinity(FloatTy), Ty),
                       V);
  if (From.isSigned())
    V = B.CreateOr(V, B.CreateShl(B.CreateLShr(Bits, From.getMagnitudeBits()),
                                  FloatSignBit));
  return B.CreateBitCast(V, FloatTy);
}

/// A carry out of the mantissa raises the exponent, so rounding to the nearest
/// even is an addition: just under half a unit, and the last bit that is kept.
Value *SPIRV::encodeInCore(BuiltinBuilder &B, const SmallFloat &To,
                           Value *Number, bool Saturates) {
  Type *FloatTy = Number->getType();
  Type *Ty = withLanesOf(B.getInt32Ty(), FloatTy);
  auto Get = [&](Word Bits) { return ConstantInt::get(Ty, Bits); };
  Value *Bits = B.CreateBitCast(Number, Ty);
  Value *Magnitude = B.CreateAnd(Bits, maskTrailingOnes<Word>(FloatSignBit));
  unsigned Lost = FloatMantissaBits - To.MantissaBits;
  Value *Half = B.CreateAdd(B.CreateAnd(B.CreateLShr(Magnitude, Lost), 1),
                            Get(maskTrailingOnes<Word>(Lost - 1)));
  Value *V = B.CreateSub(B.CreateLShr(B.CreateAdd(Magnitude, Half), Lost),
                         Get(getRebias(To)));

  Value *LeastNormal = Get((getRebias(To) + (1 << To.MantissaBits)) << Lost);
  Value *IsSubnormal = B.CreateICmpULT(Magnitude, LeastNormal);
  Value *Small = B.CreateBitCast(
      B.CreateSelect(IsSubnormal, Magnitude, LeastNormal), FloatTy);
  Value *Units =
      B.CreateFMul(Small, ConstantFP::get(FloatTy, 1 / getSmallest(To)));
  V = B.CreateSelect(
      IsSubnormal,
      B.CreateFPToUI(B.CreateUnaryIntrinsic(Intrinsic::rint, Units), Ty), V);

  Word All = maskTrailingOnes<Word>(To.getMagnitudeBits());
  V = B.CreateBinaryIntrinsic(
      Intrinsic::umin, V,
      Get(Saturates ? To.Largest : std::min<Word>(To.Largest + 1, All)));
  V = B.CreateSelect(
      B.CreateICmpUGT(Magnitude,
                      B.CreateBitCast(ConstantFP::getInfinity(FloatTy), Ty)),
      Get(All), V);
  return B.CreateOr(
      V, B.CreateShl(B.CreateLShr(Bits, FloatSignBit), To.getMagnitudeBits()));
}
