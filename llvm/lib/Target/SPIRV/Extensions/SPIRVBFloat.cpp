//===- SPIRVBFloat.cpp - bfloat without its extensions --------------------===//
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

#include "SPIRVBFloat.h"
#include "SPIRVBuiltinCalls.h"
#include "SPIRVCarriers.h"
#include "SPIRVExpandIntrinsics.h"
#include "SPIRVMetadata.h"
#include "SPIRVOpcodes.h"
#include "SPIRVTypes.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool isBFloat(const Value *V) {
  return V->getType()->getScalarType()->isBFloatTy();
}

bool SPIRV::involvesBFloat(const Instruction &I) {
  return isBFloat(&I) || any_of(I.operand_values(), isBFloat);
}

static const InstrInfo *findInstr(const Instruction &I,
                                  const Features &Target) {
  if (isa<CastInst>(I) && !isa<BitCastInst>(I))
    return &getInstr(getOpcodeFor(I.getOpcode(), /*IsBool=*/false));
  if (const InstrInfo *Builtin = getBuiltinInstr(I))
    return Builtin;
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call ? findInstrFor(Call->getIntrinsicID(), Target) : nullptr;
}

static bool isConversion(const InstrInfo *Instr) {
  return Instr && Instr->Name.contains("Convert");
}

/// Whether the instruction reads its operands as numbers, or only moves them.
static bool computes(const InstrInfo &Instr) {
  auto IsFloat = [](const OperandInfo &Info) {
    return Info.Rule.isOnly(FloatClass);
  };
  return IsFloat(Instr.Result) || any_of(Instr.Operands, IsFloat) ||
         Instr.Opcode == OpGroupNonUniformAllEqual ||
         Instr.Opcode == ocl_printf;
}

bool SPIRV::isBFloatArithmetic(const Instruction &I, const Features &Target) {
  if (!involvesBFloat(I))
    return false;
  if (isa<UnaryOperator, BinaryOperator, FCmpInst>(I))
    return true;
  const InstrInfo *Instr = ::findInstr(I, Target);
  if (!Instr || isConversion(Instr) || Instr->Name.starts_with("Atomic"))
    return false;
  // SPV_KHR_bfloat16 has a dot product, but not the sum of several.
  if (Instr->Opcode == OpDot)
    return !Target.has(Extension::SPV_KHR_bfloat16) ||
           isSplit(I.getOperand(0)->getType(), Target);
  return Instr->Set != Core || computes(*Instr);
}

namespace {
class BFloatExpander {
public:
  BFloatExpander(BuiltinBuilder &B, Instruction &I)
      : B(B), I(I), Instr(::findInstr(I, B.Target)),
        HasType(B.Target.has(Extension::SPV_KHR_bfloat16)) {}
  Value *expand();

private:
  Value *cast(Value *V, Type *Element) {
    return B.CreateBitCast(V, withLanesOf(Element, V->getType()));
  }
  Value *refuse(const Twine &Construct, Capability::Capability Cap);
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

Value *BFloatExpander::refuse(const Twine &Construct,
                              Capability::Capability Cap) {
  B.fail(Construct + " on 'bfloat' " +
         B.Target.explain(
             B.Target.findShortfall(*lookupEnumerant(CapabilityOperand, Cap))));
  return PoisonValue::get(I.getType());
}

Value *BFloatExpander::extend(Value *V) {
  Type *Ty = withLanesOf(B.getFloatTy(), V->getType());
  if (HasType)
    return B.CreateFPExt(V, Ty);
  Value *Bits =
      B.CreateZExt(cast(V, B.getInt16Ty()), withLanesOf(B.getInt32Ty(), Ty));
  return B.CreateBitCast(B.CreateShl(Bits, 16), Ty);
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
    return refuse("a rounding mode", Capability::BFloat16TypeKHR);

  Value *Bits = cast(V, B.getInt32Ty());
  Value *Upper = B.CreateLShr(Bits, 16);
  // Just under a half, and one more for an odd number, so that ties go to even.
  Value *Bias = B.CreateAdd(B.CreateAnd(Upper, 1),
                            ConstantInt::get(Bits->getType(), 0x7fff));
  Value *Rounded = B.CreateLShr(B.CreateAdd(Bits, Bias), 16);
  Value *IsNaN = B.CreateFCmpUNO(V, V);
  Rounded = B.CreateSelect(IsNaN, B.CreateOr(Upper, 0x40), Rounded);
  return B.CreateBitCast(
      B.CreateTrunc(Rounded, withLanesOf(B.getInt16Ty(), Ty)), Ty);
}

/// Rounds to odd, after which a second rounding is as good as the only one.
Value *BFloatExpander::toFloat(Value *V) {
  Type *From = V->getType(), *Ty = withLanesOf(B.getFloatTy(), From);
  if (From->getScalarType()->isDoubleTy()) {
    Value *Near = B.CreateFPTrunc(V, Ty), *Back = B.CreateFPExt(Near, From);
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

  constexpr unsigned Precision = 24;
  bool IsSigned = Instr->Opcode == OpConvertSToF;
  if (From->getScalarSizeInBits() > Precision) {
    // A negative number rounds to odd by its bits too, but from its magnitude.
    Value *Magnitude =
        IsSigned ? B.CreateBinaryIntrinsic(Intrinsic::abs, V, B.getFalse()) : V;
    Value *Shift = nullptr;
    Value *High = keepHighBits(B, Magnitude, Precision, Shift);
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
    Second =
        std::exchange(Operands.back(),
                      new AllocaInst(Ty, PrivateSpace, "",
                                     I.getFunction()->getEntryBlock().begin()));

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
  // These depend on the format itself.
  if (is_contained({ocl_fract, ocl_nan, ocl_nextafter}, Instr->Opcode))
    return refuse("'" + Instr->Name.split('_').second + "'",
                  Capability::BFloat16ArithmeticINTEL);
  return redo(!computes(*Instr));
}

bool SPIRV::expandBFloat(Module &M, const Features &Target) {
  if (Target.has(CapabilityOperand, Capability::BFloat16ArithmeticINTEL))
    return false;
  bool HasType = Target.has(Extension::SPV_KHR_bfloat16);
  SmallVector<Instruction *> Found;
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (involvesBFloat(I) && !exceedsLimits(&I) &&
          none_of(I.operand_values(), exceedsLimits) &&
          (isBFloatArithmetic(I, Target) ||
           (!HasType && isConversion(::findInstr(I, Target)))))
        Found.push_back(&I);

  BuiltinBuilder B(M, Target);
  for (Instruction *I : Found) {
    B.SetInsertPoint(I);
    Value *New = BFloatExpander(B, *I).expand();
    if (std::string Failure = B.takeFailure(); !Failure.empty())
      reportError(*I, Failure);
    else
      replaceInstruction(*I, New);
  }
  return !Found.empty();
}
