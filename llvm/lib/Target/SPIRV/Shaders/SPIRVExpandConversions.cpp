//===- SPIRVExpandConversions.cpp - Rounding and saturation ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan's conversions neither saturate nor take a rounding mode. A float is
// rounded before it becomes an integer. The other way round, the result is
// converted back to see on which side it has landed, and moved by one unit.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVBFloatOperations.h"
#include "Shaders/SPIRVShadersSteps.h"
#include "Support/SPIRVMetadata.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Value *stepTowards(BuiltinBuilder &B, Value *Rounded, Value *IsAbove,
                          Value *IsBelow, Word Mode) {
  Type *Ty = Rounded->getType(),
       *BitsTy = withLanesOf(B.getIntNTy(Ty->getScalarSizeInBits()), Ty);
  Value *Bits = B.CreateBitCast(Rounded, BitsTy),
        *IsNegative = B.CreateIsNeg(Bits);
  Value *IsTooFar = B.CreateSelect(IsNegative, IsBelow, IsAbove);
  Value *Step = B.CreateSelect(IsTooFar, Constant::getAllOnesValue(BitsTy),
                               ConstantInt::get(BitsTy, 1));
  Value *IsWrong = Mode == FPRoundingMode::RTZ   ? IsTooFar
                   : Mode == FPRoundingMode::RTP ? IsBelow
                                                 : IsAbove;
  return B.CreateBitCast(B.CreateSelect(IsWrong, B.CreateAdd(Bits, Step), Bits),
                         Ty);
}

Value *SPIRV::truncateFloat(BuiltinBuilder &B, Value *V, Type *Ty, Word Mode) {
  Value *Rounded = B.CreateFPCast(V, Ty);
  if (Mode == FPRoundingMode::RTE ||
      Ty->getScalarSizeInBits() >= V->getType()->getScalarSizeInBits())
    return Rounded;
  Value *Back = B.CreateFPExt(Rounded, V->getType()),
        *IsAbove = B.CreateFCmpOGT(Back, V);
  return stepTowards(B, Rounded, IsAbove, B.CreateFCmpOLT(Back, V), Mode);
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
  Value *Rounded = IsSigned ? B.CreateSIToFP(V, Ty) : B.CreateUIToFP(V, Ty);
  if (Mode == FPRoundingMode::RTE)
    return Rounded;
  Value *Back =
      toInteger(B, Rounded, V->getType(), IsSigned, /*Saturates=*/true);
  // The largest integer rounds up to one more, and saturates back to itself.
  APFloat End = scalbn(APFloat(Ty->getScalarType()->getFltSemantics(), 1),
                       V->getType()->getScalarSizeInBits() - IsSigned,
                       APFloat::rmNearestTiesToEven);
  Value *IsPastEnd = B.CreateFCmpOGE(Rounded, ConstantFP::get(Ty, End));
  Value *IsAbove = B.CreateOr(IsPastEnd, IsSigned ? B.CreateICmpSGT(Back, V)
                                                  : B.CreateICmpUGT(Back, V));
  return stepTowards(
      B, Rounded, IsAbove,
      IsSigned ? B.CreateICmpSLT(Back, V) : B.CreateICmpULT(Back, V), Mode);
}

static Value *saturate(BuiltinBuilder &B, Value *V, Type *Ty, bool FromSigned,
                       bool ToSigned) {
  unsigned From = V->getType()->getScalarSizeInBits(),
           To = Ty->getScalarSizeInBits();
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
  if (Mode && isFloatArithmetic(I) && !B.Target.has(Ability::RoundedDivideSqrt))
    B.fail("Vulkan has no rounding mode for one operation");
  Type *Ty = I.getType();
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
    return truncateFloat(B, V, Ty, Mode.value_or(FPRoundingMode::RTE));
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
