//===- SPIRVExpandConversions.cpp -----------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan's conversions neither saturate nor take a rounding mode. A float is
// rounded before it becomes an integer. A conversion to a float is done in
// integers, unless it is to the nearest.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVBFloatOperations.h"
#include "Intrinsics/SPIRVFloatBits.h"
#include "Support/SPIRVMetadata.h"
#include "Utils/SPIRVLanewise.h"
#include "Vulkan/Math/SPIRVExpandForVulkan.h"

using namespace llvm;
using namespace llvm::SPIRV;

static std::string nameConversion(StringRef Verb, Type *Ty, Word Mode) {
  std::string Name;
  raw_string_ostream(Name)
      << Verb << '.'
      << lookupEnumerant(FPRoundingModeOperand, Mode)->Name.lower() << '.'
      << *Ty->getScalarType();
  return Name;
}

static Type *getBitsType(Type *Ty) {
  return Ty->getWithNewType(
      Type::getIntNTy(Ty->getContext(), Ty->getScalarSizeInBits()));
}

/// The common case is short. Adding just under half a unit, or just half if the
/// last bit is odd, carries into the exponent where it should.
static Value *roundFloatToHalf(BuiltinBuilder &B, Value *X) {
  FloatFormat Half(B.getHalfTy());
  FloatFormat Float(B.getFloatTy());
  unsigned Dropped = Float.MantissaBits - Half.MantissaBits;
  Word Rebias = (Float.Bias - Half.Bias) << Float.MantissaBits;
  Value *Bits = getFloatBits(B, X);
  Value *Size = B.CreateAnd(Bits, ~Float.getSignMask());
  Value *IsOdd = B.CreateAnd(B.CreateLShr(Size, Dropped), 1);
  Value *Rounded = B.CreateAdd(
      B.CreateAdd(Size, B.getInt32(maxUIntN(Dropped - 1) - Rebias)), IsOdd);
  Value *Normal =
      B.CreateBinaryIntrinsic(Intrinsic::umin, B.CreateLShr(Rounded, Dropped),
                              B.getInt32(Half.Infinity.getZExtValue()));
  Value *Units = B.CreateFMul(B.CreateBitCast(Size, X->getType()),
                              ConstantFP::get(X->getType(), 0x1p24));
  Value *Subnormal = B.CreateFPToUI(
      B.createOp(glsl_RoundEven, X->getType(), Units), B.getInt32Ty());
  Value *Result = B.CreateSelect(
      B.CreateICmpULT(Size, B.getInt32(Rebias + (1U << Float.MantissaBits))),
      Subnormal, Normal);
  Result = B.CreateSelect(B.CreateICmpUGT(Size, B.getInt(Float.Infinity)),
                          B.getInt32(Half.QuietNaN.getZExtValue()), Result);
  Value *Sign = B.CreateLShr(B.CreateXor(Bits, Size), Float.Width - Half.Width);
  return B.CreateTrunc(B.CreateOr(Result, Sign), B.getInt16Ty());
}

Value *SPIRV::narrowToBits(BuiltinBuilder &B, Value *V, Type *Ty, Word Mode) {
  return callHelper(
      B, nameConversion("narrow", Ty, Mode), getBitsType(Ty), V,
      [&](ArrayRef<Value *> Own) {
        if (Own[0]->getType()->isFloatTy() && Ty->getScalarType()->isHalfTy() &&
            Mode == FPRoundingMode::RTE)
          return roundFloatToHalf(B, Own[0]);
        UnpackedFloat X =
            unpackFloat(B, Own[0], getBitsType(Own[0]->getType()));
        return packFloat(B, X, Ty, Mode, X.IsInfinite, X.IsNaN);
      });
}

/// \p Bits are words, whose lower halves count.
static Value *widenInIntegers(BuiltinBuilder &B, Value *Bits) {
  Type *Ty = withLanesOf(B.getFloatTy(), Bits->getType());
  FloatFormat Half(B.getHalfTy());
  FloatFormat Float(Ty);
  auto Get = [&](uint64_t Number) {
    return ConstantInt::get(Bits->getType(), Number);
  };
  Value *Size = B.CreateAnd(Bits, (~Half.getSignMask()).getZExtValue());
  Value *Moved = B.CreateShl(Size, Float.MantissaBits - Half.MantissaBits);
  // An exponent of all ones stays that, and any other changes its bias.
  uint64_t Rebias = uint64_t(Float.Bias - Half.Bias) << Float.MantissaBits;
  Value *Large = B.CreateAdd(
      Moved,
      B.CreateSelect(B.CreateICmpUGE(Size, Get(Half.Infinity.getZExtValue())),
                     Get(2 * Rebias), Get(Rebias)));
  Large = B.CreateBitCast(Large, Ty);
  Value *Small =
      B.CreateFMul(B.CreateUIToFP(Size, Ty), ConstantFP::get(Ty, 0x1p-24));
  Value *Magnitude = B.CreateSelect(
      B.CreateICmpULT(Size, Get(1 << Half.MantissaBits)), Small, Large);
  return copyFloatSign(
      B, Magnitude,
      B.CreateBitCast(B.CreateShl(Bits, Float.Width - Half.Width), Ty));
}

/// GLSL's instruction keeps all subnormals or none. The driver works out which
/// from the least one, and drops the other way.
static Value *widenPair(BuiltinBuilder &B, Value *Pair) {
  auto *Ty = FixedVectorType::get(B.getFloatTy(), 2);
  Value *Least = B.CreateExtractElement(
      B.createOp(glsl_UnpackHalf2x16, Ty, B.getInt32(1)), B.getInt32(0));
  Value *Keeps = B.CreateIsNotNull(getFloatBits(B, Least));
  Value *Halves = B.CreateLShr(
      B.CreateVectorSplat(2, Pair),
      ConstantDataVector::get(B.getContext(), ArrayRef<Word>{0, 16}));
  Value *Direct = B.createOp(glsl_UnpackHalf2x16, Ty, Pair);
  return B.CreateSelect(Keeps, Direct, widenInIntegers(B, Halves));
}

Value *SPIRV::widenHalfBits(BuiltinBuilder &B, Value *Bits) {
  unsigned Lanes = getLanes(Bits->getType());
  auto *TwoFloats = FixedVectorType::get(B.getFloatTy(), 2);
  Value *Pair = nullptr;
  return buildByLanes(
      B, withLanesOf(B.getFloatTy(), Bits->getType()), {},
      [&](ArrayRef<Value *>, unsigned Lane) {
        if (Lane % 2)
          return B.CreateExtractElement(Pair, B.getInt32(1));
        Value *Packed = nullptr;
        if (Lane + 1 < Lanes)
          Packed = B.CreateBitCast(
              B.CreateShuffleVector(Bits, {int(Lane), int(Lane) + 1}),
              B.getInt32Ty());
        else
          Packed = B.CreateZExt(
              Lanes > 1 ? B.CreateExtractElement(Bits, B.getInt32(Lane)) : Bits,
              B.getInt32Ty());
        Pair = callWholeHelper(
            B, "widen_halves", TwoFloats, Packed,
            [&](ArrayRef<Value *> Own) { return widenPair(B, Own[0]); });
        return B.CreateExtractElement(Pair, B.getInt32(0));
      });
}

/// Drivers take a double to a half by way of a float, and so round twice.
static bool roundsTwice(Type *From, Type *To) {
  return From->getScalarType()->isDoubleTy() && To->getScalarType()->isHalfTy();
}

static Value *convertFloat(BuiltinBuilder &B, Value *V, Type *Ty, Word Mode) {
  if ((Mode == FPRoundingMode::RTE && !roundsTwice(V->getType(), Ty)) ||
      Ty->getScalarSizeInBits() >= V->getType()->getScalarSizeInBits())
    return B.CreateFPCast(V, Ty);
  return B.CreateBitCast(narrowToBits(B, V, Ty, Mode), Ty);
}

static Value *toInteger(BuiltinBuilder &B, Value *V, Type *Ty, bool IsSigned,
                        bool Saturates) {
  if (Saturates)
    return B.CreateIntrinsic(
        Ty, IsSigned ? Intrinsic::fptosi_sat : Intrinsic::fptoui_sat, V);
  return IsSigned ? B.CreateFPToSI(V, Ty) : B.CreateFPToUI(V, Ty);
}

static Value *toFloat(BuiltinBuilder &B, Value *V, Type *Ty, bool IsSigned,
                      Word Mode) {
  if (Mode == FPRoundingMode::RTE)
    return IsSigned ? B.CreateSIToFP(V, Ty) : B.CreateUIToFP(V, Ty);
  unsigned Width = bit_ceil(std::max(
      {V->getType()->getScalarSizeInBits(), Ty->getScalarSizeInBits(), 32U}));
  Value *Bits = callHelper(
      B, nameConversion(IsSigned ? "signed" : "unsigned", Ty, Mode),
      getBitsType(Ty),
      B.CreateIntCast(V, V->getType()->getWithNewBitWidth(Width), IsSigned),
      [&](ArrayRef<Value *> Own) {
        ScaledInteger X = {B.getFalse(), Own[0], B.getInt32(0)};
        if (IsSigned) {
          X.IsNegative = B.CreateIsNeg(Own[0]);
          X.Significand =
              B.CreateSelect(X.IsNegative, B.CreateNeg(Own[0]), Own[0]);
        }
        return packFloat(B, X, Ty, Mode, B.getFalse(), B.getFalse());
      });
  return B.CreateBitCast(Bits, Ty);
}

static Value *saturate(BuiltinBuilder &B, Value *V, Type *Ty, bool FromSigned,
                       bool ToSigned) {
  unsigned From = V->getType()->getScalarSizeInBits();
  unsigned To = Ty->getScalarSizeInBits();
  auto Limit = [&](Intrinsic::ID ID, const APInt &Bound) {
    V = B.CreateBinaryIntrinsic(ID, V, ConstantInt::get(V->getType(), Bound));
  };
  if (FromSigned && (!ToSigned || To < From))
    Limit(Intrinsic::smax, ToSigned ? APInt::getSignedMinValue(To).sext(From)
                                    : APInt::getZero(From));
  if (To - ToSigned < From - FromSigned)
    Limit(FromSigned ? Intrinsic::smin : Intrinsic::umin,
          APInt::getLowBitsSet(From, To - ToSigned));
  return B.CreateIntCast(V, Ty, FromSigned);
}

Value *SPIRV::expandConversion(Instruction &I, BuiltinBuilder &B) {
  std::optional<Word> Mode = getRoundingMode(I);
  bool Saturates = findDecoration(I, Decoration::SaturatedConversion);
  const InstrInfo *Instr =
      Mode || Saturates ? findInstrFor(I, B.Target) : getBuiltinInstr(I);
  Type *Ty = I.getType();
  if (!Mode && isa<FPTruncInst>(I) && B.Ctx.Env.HostsKernels &&
      roundsTwice(I.getOperand(0)->getType(), Ty))
    return convertFloat(B, I.getOperand(0), Ty, FPRoundingMode::RTE);
  if (!Instr || !Instr->IsConversion || Ty->isTargetExtTy() ||
      I.getOperand(0)->getType()->isTargetExtTy())
    return nullptr;
  Value *V = I.getOperand(0);
  switch (unsigned Opcode = Instr->Opcode) {
  case OpConvertFToS:
  case OpConvertFToU:
    if (Mode && Mode != FPRoundingMode::RTZ)
      V = B.CreateUnaryIntrinsic(Mode == FPRoundingMode::RTE ? Intrinsic::rint
                                 : Mode == FPRoundingMode::RTP
                                     ? Intrinsic::ceil
                                     : Intrinsic::floor,
                                 V);
    return toInteger(B, V, Ty, Opcode == OpConvertFToS, Saturates);
  case OpConvertSToF:
  case OpConvertUToF:
    return toFloat(B, V, Ty, Opcode == OpConvertSToF,
                   Mode.value_or(FPRoundingMode::RTE));
  case OpFConvert:
    return convertFloat(B, V, Ty, Mode.value_or(FPRoundingMode::RTE));
  case OpSConvert:
  case OpUConvert:
    return Saturates
               ? saturate(B, V, Ty, Opcode == OpSConvert, Opcode == OpSConvert)
               : B.CreateIntCast(V, Ty, Opcode == OpSConvert);
  case OpSatConvertSToU:
  case OpSatConvertUToS:
    return saturate(B, V, Ty, Opcode == OpSatConvertSToU,
                    Opcode != OpSatConvertSToU);
  default:
    return nullptr;
  }
}
