//===- SPIRVExpandBFloat.cpp ----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A bfloat is the upper half of a float. So arithmetic is done in float and
// rounded back, and without the type a conversion is a shift or a rounding of
// bits.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVBFloatOperations.h"
#include "Calls/SPIRVInstructionCall.h"
#include "Intrinsics/SPIRVExpandIntrinsics.h"
#include "Intrinsics/SPIRVIntrinsicsSteps.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVOpcodes.h"
#include "Support/SPIRVTypes.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// How many of a float's low bits a bfloat lacks.
static constexpr unsigned DroppedBits = 16;
static constexpr unsigned FloatPrecision = 24;
static constexpr uint64_t QuietNaNBit = 0x40;

static bool isConversion(const InstrInfo *Instr) {
  return Instr && Instr->IsConversion;
}

namespace {
class BFloatExpander {
public:
  BFloatExpander(BuiltinBuilder &B, Instruction &I)
      : B(B), I(I), Instr(findInstrFor(I, B.Target)),
        HasType(B.Target.has(Ability::BFloatType)) {}
  Value *expand();

private:
  Value *cast(Value *V, Type *Element) {
    return B.CreateBitCast(V, withLanesOf(Element, V->getType()));
  }
  Value *refuse(const Twine &Construct, Ability::Ability Needed);
  Value *extend(Value *V);
  Value *round(Value *V);
  Value *toFloat(Value *V);
  Value *changeSign(unsigned Opcode);
  Value *redo(bool AsBits);

  BuiltinBuilder &B;
  Instruction &I;
  const InstrInfo *Instr;
  bool HasType;
};
} // namespace

Value *BFloatExpander::refuse(const Twine &Construct, Ability::Ability Needed) {
  B.Ctx.error(I, Construct + " on 'bfloat' " +
                     B.Target.explain(B.Target.findShortfall(Needed)));
  return PoisonValue::get(I.getType());
}

Value *BFloatExpander::extend(Value *V) {
  Type *Ty = withLanesOf(B.getFloatTy(), V->getType());
  if (HasType)
    return B.CreateFPExt(V, Ty);
  Value *Bits =
      B.CreateZExt(cast(V, B.getInt16Ty()), withLanesOf(B.getInt32Ty(), Ty));
  return B.CreateBitCast(B.CreateShl(Bits, DroppedBits), Ty);
}

Value *BFloatExpander::round(Value *V) {
  Type *Ty = withLanesOf(B.getBFloatTy(), V->getType());
  Word Mode = getRoundingMode(I).value_or(FPRoundingMode::RTE);
  if (HasType) {
    Value *Rounded = B.Insert(new FPTruncInst(V, Ty));
    if (Mode != FPRoundingMode::RTE)
      B.decorate(Rounded, {Decoration::FPRoundingMode, Mode});
    return Rounded;
  }
  if (Mode != FPRoundingMode::RTE)
    return refuse("a rounding mode", Ability::BFloatType);

  Value *Bits = cast(V, B.getInt32Ty());
  Value *Upper = B.CreateLShr(Bits, DroppedBits);
  // Just under a half, and one more for an odd number, so that ties go to even.
  Value *Bias = B.CreateAdd(
      B.CreateAnd(Upper, 1),
      ConstantInt::get(Bits->getType(),
                       maskTrailingOnes<unsigned>(DroppedBits - 1)));
  Value *Rounded = B.CreateLShr(B.CreateAdd(Bits, Bias), DroppedBits);
  Value *IsNaN = B.CreateFCmpUNO(V, V);
  Rounded = B.CreateSelect(IsNaN, B.CreateOr(Upper, QuietNaNBit), Rounded);
  return B.CreateBitCast(
      B.CreateTrunc(Rounded, withLanesOf(B.getInt16Ty(), Ty)), Ty);
}

/// Rounds to odd: toward zero, and then the last bit is set if anything was
/// lost. After that a second rounding is as good as the only one. Rounding
/// 1 + 2^-8 + 2^-40 to the nearest float would make it a tie, which then goes
/// down to 1; with the last bit set it goes up, as it should.
Value *BFloatExpander::toFloat(Value *V) {
  Type *From = V->getType();
  Type *Ty = withLanesOf(B.getFloatTy(), From);
  if (From->getScalarType()->isDoubleTy()) {
    Value *Near = B.CreateFPTrunc(V, Ty);
    Value *Back = B.CreateFPExt(Near, From);
    Value *Bits = cast(Near, B.getInt32Ty());
    // The signs are equal, so the bits compare as the magnitudes do.
    Value *BackBits = cast(Back, B.getInt64Ty());
    Value *IsAbove = B.CreateICmpUGT(BackBits, cast(V, B.getInt64Ty()));
    Value *Odd = B.CreateOr(
        B.CreateSub(Bits, B.CreateZExt(IsAbove, Bits->getType())), 1);
    Value *IsInexact = B.CreateFCmpONE(Back, V);
    return B.CreateBitCast(B.CreateSelect(IsInexact, Odd, Bits), Ty);
  }
  if (From->isFPOrFPVectorTy())
    return B.CreateFPExt(V, Ty);

  bool IsSigned = Instr->Opcode == OpConvertSToF;
  if (From->getScalarSizeInBits() > FloatPrecision) {
    // A negative number rounds to odd by its bits too, but from its magnitude.
    Value *Magnitude =
        IsSigned ? B.CreateBinaryIntrinsic(Intrinsic::abs, V, B.getFalse()) : V;
    Value *Shift = nullptr;
    Value *High = keepHighBits(B, Magnitude, FloatPrecision, Shift);
    Value *Exact = B.CreateUIToFP(B.CreateShl(High, Shift), Ty);
    if (!IsSigned)
      return Exact;
    Value *IsNegative = B.CreateIsNeg(V);
    return B.CreateSelect(IsNegative, B.CreateFNeg(Exact), Exact);
  }
  return IsSigned ? B.CreateSIToFP(V, Ty) : B.CreateUIToFP(V, Ty);
}

/// These keep every other bit, also of a NaN.
Value *BFloatExpander::changeSign(unsigned Opcode) {
  constexpr uint64_t Sign = 0x8000;
  Value *Bits = cast(I.getOperand(0), B.getInt16Ty());
  Bits = Opcode == OpFNegate ? B.CreateXor(Bits, Sign)
                             : B.CreateAnd(Bits, Sign - 1);
  if (Opcode == ocl_copysign)
    Bits = B.CreateOr(Bits,
                      B.CreateAnd(cast(I.getOperand(1), B.getInt16Ty()), Sign));
  return B.CreateBitCast(Bits, I.getType());
}

/// Does the same on floats, or on the bits.
Value *BFloatExpander::redo(bool AsBits) {
  Type *Element = AsBits ? B.getInt16Ty() : B.getFloatTy();
  Type *Ty = isBFloat(&I) ? withLanesOf(Element, I.getType()) : I.getType();
  auto *Call = dyn_cast<CallInst>(&I);
  SmallVector<Value *, 4> Operands;
  for (Value *V : Call ? Call->args() : I.operands())
    Operands.push_back(!isBFloat(V) ? V
                       : AsBits     ? cast(V, Element)
                                    : extend(V));

  // A second result goes through a pointer.
  Value *Second = nullptr;
  if (Call && !AsBits && isBFloat(&I) &&
      Call->getParamElementType(Operands.size() - 1) == I.getType())
    Second = std::exchange(Operands.back(), B.createVariable(Ty));

  Value *V = Operands.front();
  if (Call && !(isConversion(Instr) && V->getType() == Ty)) {
    V = inheritFrom(I, B.createOp(Instr->Opcode, Ty, Operands));
  } else if (!Call && !(isa<CastInst>(I) && V->getType() == Ty)) {
    Instruction *Copy = I.clone();
    copy(Operands, Copy->op_begin());
    Copy->mutateType(Ty);
    V = B.Insert(Copy);
  }
  if (Second)
    B.CreateStore(round(B.CreateLoad(Ty, Operands.back())), Second);
  return !isBFloat(&I) ? V
         : AsBits      ? B.CreateBitCast(V, I.getType())
                       : round(V);
}

Value *BFloatExpander::expand() {
  if (isConversion(Instr))
    return isBFloat(&I) ? round(toFloat(I.getOperand(0))) : redo(false);
  if (!Instr)
    return isa<UnaryOperator>(I) ? changeSign(OpFNegate) : redo(false);
  if (is_contained({OpFNegate, ocl_fabs, glsl_FAbs, ocl_copysign},
                   Instr->Opcode))
    return changeSign(Instr->Opcode);
  if (Instr->Opcode == ocl_nan)
    return B.CreateBitCast(
        B.CreateOr(I.getOperand(0),
                   APFloat::getQNaN(APFloat::BFloat()).bitcastToAPInt()),
        I.getType());
  // These depend on the format itself.
  if (is_contained({ocl_fract, ocl_nextafter}, Instr->Opcode))
    return refuse("'" + Instr->getNameInSet() + "'", Ability::BFloatArithmetic);
  return redo(!computesWithFloats(*Instr));
}

/// With the type, a conversion goes through a float and so may round twice.
static bool roundsTwice(const Instruction &I) {
  Type *From = I.getOperand(0)->getType()->getScalarType();
  return isBFloat(&I) &&
         (From->isDoubleTy() ||
          (From->isIntegerTy() && From->getIntegerBitWidth() > FloatPrecision));
}

static bool isMissingForBFloat(const Instruction &I, const Features &Target) {
  if (!involvesBFloat(I))
    return false;
  const InstrInfo *Instr = findInstrFor(I, Target);
  if (isConversion(Instr))
    return !Target.has(Ability::BFloatType) || roundsTwice(I);
  if (isBFloatArithmetic(I, Target))
    return !Target.has(Ability::BFloatArithmetic);
  // No instruction of a group may have the type, even if it only moves it.
  return Instr && Target.has(Ability::BFloatType) &&
         !computesWithFloats(*Instr) &&
         (Instr->Name.starts_with("Group") ||
          Instr->Name.starts_with("Subgroup"));
}

static Value *expandBFloat(Instruction &I, BuiltinBuilder &B) {
  return BFloatExpander(B, I).expand();
}

static const Rule BFloatRules[] = {
    {{Instruction::FNeg, Instruction::FAdd, Instruction::FSub,
      Instruction::FMul, Instruction::FDiv, Instruction::FRem,
      Instruction::FCmp, Instruction::FPTrunc, Instruction::FPExt,
      Instruction::FPToSI, Instruction::FPToUI, Instruction::SIToFP,
      Instruction::UIToFP, Instruction::Call},
     isMissingForBFloat,
     expandBFloat}};

const Invariant SPIRV::NativeBFloat = {
    "the target has each operation on bfloat",
    [](ModuleContext &Ctx) { return hasNoMatch(Ctx, BFloatRules); }};

const Step SPIRV::ExpandBFloat = {"spirv-expand-bfloat",
                                  "SPIRV expand bfloat",
                                  /*Run=*/nullptr,
                                  /*Needs=*/{&ResolvedMetadata, &CheckedCalls},
                                  /*Leaves=*/{&NativeBFloat},
                                  BFloatRules};
