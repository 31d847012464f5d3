//===- SPIRVExpandWideIntegers.cpp - Division and conversion --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These become shifts, compares and sums, which can be done limb by limb.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Intrinsics/SPIRVExpandIntrinsics.h"
#include "Intrinsics/SPIRVIntrinsicsSteps.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVDiagnostics.h"
#include "Support/SPIRVFeatures.h"
#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVTypes.h"
#include "Utils/SPIRVLanewise.h"
#include "llvm/Transforms/Utils/IntegerDivision.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Value *negateIf(BuiltinBuilder &B, Value *Condition, Value *V) {
  return B.CreateSelect(
      Condition,
      V->getType()->isFPOrFPVectorTy() ? B.CreateFNeg(V) : B.CreateNeg(V), V);
}

Value *SPIRV::keepHighBits(BuiltinBuilder &B, Value *V, unsigned Count,
                           Value *&Shift) {
  Type *Ty = V->getType();
  Shift = B.CreateBinaryIntrinsic(
      Intrinsic::usub_sat,
      ConstantInt::get(Ty, Ty->getScalarSizeInBits() - Count),
      B.CreateBinaryIntrinsic(Intrinsic::ctlz, V, B.getFalse()));
  Value *High = B.CreateLShr(V, Shift);
  return B.CreateOr(
      High, B.CreateZExt(B.CreateICmpNE(B.CreateShl(High, Shift), V), Ty));
}

/// Both halves are exact as doubles, so only their sum rounds.
static Value *convertHalvesToDouble(BuiltinBuilder &B, Value *V, Type *Ty) {
  auto Convert = [&](Value *Half) {
    return B.CreateUIToFP(B.CreateTrunc(Half, withLanesOf(B.getInt32Ty(), Ty)),
                          Ty);
  };
  Value *High =
      B.CreateFMul(Convert(B.CreateLShr(V, 32)), ConstantFP::get(Ty, 0x1p32));
  return B.CreateFAdd(High, Convert(V));
}

/// Converts the highest 64 bits of the magnitude, and scales by what was
/// shifted out: 2^100 is 2^63 converted, times 2^37. Where the target lacks
/// those too, 32 bits are enough for any float but a double.
static Value *convertToFloat(BuiltinBuilder &B, Value *V, Type *Ty,
                             bool IsSigned) {
  Value *IsNegative = IsSigned ? B.CreateIsNeg(V) : nullptr;
  V = IsSigned ? negateIf(B, IsNegative, V) : V;
  unsigned Kept = V->getType()->getScalarSizeInBits() > 64 ? 64 : 32;
  if (Kept == 32 && Ty->getScalarType()->isDoubleTy()) {
    V = convertHalvesToDouble(B, V, Ty);
  } else {
    Value *Shift = nullptr;
    Value *High = keepHighBits(B, V, Kept, Shift);
    V = B.CreateLdexp(
        B.CreateUIToFP(B.CreateTrunc(High, withLanesOf(B.getIntNTy(Kept), Ty)),
                       Ty),
        B.CreateTrunc(Shift, withLanesOf(B.getInt32Ty(), Ty)));
  }
  return IsSigned ? negateIf(B, IsNegative, V) : V;
}

/// Shifts the significand to where the exponent puts it. One of the two shifts
/// is 0: 6.0f has the significand 0xc00000 and goes right by 21, and 2^100 has
/// 0x800000 and goes left by 77.
static Value *convertToInteger(BuiltinBuilder &B, Value *V, Type *Ty) {
  if (V->getType()->getScalarSizeInBits() < 32)
    V = B.CreateFPExt(V, withLanesOf(B.getFloatTy(), Ty));
  const fltSemantics &Format = V->getType()->getScalarType()->getFltSemantics();
  unsigned Fraction = APFloat::semanticsPrecision(Format) - 1;
  Type *BitsTy =
      withLanesOf(B.getIntNTy(V->getType()->getScalarSizeInBits()), Ty);
  Value *Bits = B.CreateBitCast(V, BitsTy);
  Value *Significand =
      B.CreateOr(B.CreateAnd(Bits, maskTrailingOnes<uint64_t>(Fraction)),
                 1ULL << Fraction);
  Value *Exponent = B.CreateLShr(B.CreateShl(Bits, 1), Fraction + 1);
  Value *Unit = ConstantInt::get(BitsTy, APFloat::semanticsMaxExponent(Format) +
                                             Fraction);
  Value *Right = B.CreateBinaryIntrinsic(
      Intrinsic::umin,
      B.CreateBinaryIntrinsic(Intrinsic::usub_sat, Unit, Exponent),
      ConstantInt::get(BitsTy, Fraction + 1));
  Value *Left = B.CreateBinaryIntrinsic(Intrinsic::usub_sat, Exponent, Unit);
  return negateIf(
      B, B.CreateIsNeg(Bits),
      B.CreateShl(B.CreateZExtOrTrunc(B.CreateLShr(Significand, Right), Ty),
                  B.CreateZExtOrTrunc(Left, Ty)));
}

static bool isWideConversion(const Instruction &I, const Features &Target) {
  Type *Integer = I.getType();
  Type *Float = I.getOperand(0)->getType();
  if (isa<SIToFPInst, UIToFPInst>(I))
    std::swap(Integer, Float);
  return isWide(Integer->getScalarType(), Target) && getTypeClass(Float);
}

static Value *expandWideConversion(Instruction &I, BuiltinBuilder &B) {
  bool IsToInteger = isa<FPToSIInst, FPToUIInst>(I);
  Word Default = IsToInteger ? FPRoundingMode::RTZ : FPRoundingMode::RTE;
  bool IsDecorated = findDecoration(I, Decoration::SaturatedConversion) ||
                     getRoundingMode(I).value_or(Default) != Default;
  // Where no conversion takes a decoration, a later rule does without.
  if (IsDecorated && !B.Ctx.Env.HasKernelDecorations)
    return nullptr;
  if (IsDecorated)
    B.Ctx.error(I, "a rounding mode or saturation on a conversion of more "
                   "than 64 bits " +
                       B.Target.explain(
                           B.Target.findShortfall(Ability::AnyIntegerWidth)));
  Value *X = I.getOperand(0);
  return IsToInteger ? convertToInteger(B, X, I.getType())
                     : convertToFloat(B, X, I.getType(), isa<SIToFPInst>(I));
}

static bool isWideDivision(const Instruction &I, const Features &Target) {
  return isWide(I.getType()->getScalarType(), Target);
}

static Value *expandWideDivision(Instruction &I, BuiltinBuilder &B) {
  Instruction::BinaryOps Opcode = cast<BinaryOperator>(I).getOpcode();
  auto Divide = [&](ArrayRef<Value *> Parts, unsigned = 0) {
    return B.Insert(BinaryOperator::Create(Opcode, Parts[0], Parts[1]));
  };
  Value *Operands[] = {I.getOperand(0), I.getOperand(1)};
  if (I.getType()->isVectorTy())
    return buildByLanes(B, I.getType(), Operands, Divide);
  if (auto *Known = dyn_cast<ConstantInt>(Operands[1]);
      Known && Known->getValue().isPowerOf2()) {
    if (Opcode == Instruction::UDiv)
      return B.CreateLShr(Operands[0], Known->getValue().logBase2());
    if (Opcode == Instruction::URem)
      return B.CreateAnd(Operands[0], Known->getValue() - 1);
  }
  // LLVM's expansion has a builder of its own, which does not count.
  constexpr unsigned InstructionsOfDivision = 64;
  B.Ctx.NumBuilt += InstructionsOfDivision;
  // It replaces what it is given, so it gets a copy.
  BinaryOperator *Copy = Divide(Operands);
  WeakTrackingVH Result = Copy;
  if (Opcode == Instruction::UDiv || Opcode == Instruction::SDiv)
    expandDivision(Copy);
  else
    expandRemainder(Copy);
  return Result;
}

static const Rule WideRules[] = {{{Instruction::FPToSI, Instruction::FPToUI,
                                   Instruction::SIToFP, Instruction::UIToFP},
                                  isWideConversion,
                                  expandWideConversion},
                                 {{Instruction::SDiv, Instruction::UDiv,
                                   Instruction::SRem, Instruction::URem},
                                  isWideDivision,
                                  expandWideDivision}};

const Invariant SPIRV::NoWideDivisions = {
    "no integer that is too wide for the target is divided or converted",
    [](ModuleContext &Ctx) { return hasNoMatch(Ctx, WideRules); }};

const Step SPIRV::ExpandWideIntegers = {"spirv-expand-wide-integers",
                                        "SPIRV expand wide integers",
                                        /*Run=*/nullptr,
                                        /*Needs=*/{&ResolvedMetadata},
                                        /*Leaves=*/{&NoWideDivisions},
                                        WideRules};
