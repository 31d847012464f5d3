//===- SPIRVExpandFreeze.cpp - Keep poison from a freeze ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Core SPIR-V has no freeze, and a driver's compiler does have poison: it folds
// `and (shl 1, 40), 0` to anything at all. So what a freeze is given must not
// be poison in the first place. A walk goes from each freeze back through
// operands, arguments and returned values, and makes each instruction on its
// way total:
//
//   %bit = shl nuw i32 1, %n         %amount = and i32 %n, 31
//   %r = freeze i32 %bit       =>    %bit = shl i32 1, %amount
//
// That only gives a value where there was poison. The walk ends at memory.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Intrinsics/SPIRVExpandIntrinsics.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVMetadata.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::SPIRV;

static void keepBelow(Use &Number, unsigned Limit, BuiltinBuilder &B) {
  if (computeKnownBits(Number, B.M.getDataLayout()).getMaxValue().ult(Limit))
    return;
  Type *Ty = Number->getType();
  B.SetInsertPoint(cast<Instruction>(Number.getUser()));
  Number =
      isPowerOf2_32(Limit)
          ? B.CreateAnd(Number, Limit - 1)
          : B.CreateSelect(B.CreateICmpULT(Number, ConstantInt::get(Ty, Limit)),
                           Number, Constant::getNullValue(Ty));
}

void SPIRV::keepLaneInRange(Instruction &I, BuiltinBuilder &B) {
  Use &Lane = I.getOperandUse(I.getNumOperands() - 1);
  if (!isa<Constant>(Lane))
    keepBelow(Lane, getLanes(I.getOperand(0)->getType()), B);
}

/// Converts the least integer in place of a NaN, or of a number that the
/// integer cannot hold.
static void keepConvertible(CastInst &I, BuiltinBuilder &B) {
  Value *X = I.getOperand(0);
  Type *Ty = X->getType();
  bool IsSigned = isa<FPToSIInst>(I);
  APFloat Above =
      scalbn(APFloat(Ty->getScalarType()->getFltSemantics(), 1),
             I.getType()->getScalarSizeInBits() - (IsSigned ? 1 : 0),
             APFloat::rmNearestTiesToEven);
  // What lies within 1 below the least integer converts to that.
  APFloat Least = IsSigned ? -Above : APFloat::getZero(Above.getSemantics());
  if (Least.isInfinity())
    Least = APFloat::getLargest(Least.getSemantics(), /*Negative=*/true);
  B.SetInsertPoint(&I);
  Constant *Lowest = ConstantFP::get(Ty, Least);
  X = B.CreateSelect(B.CreateFCmpOGE(X, Lowest), X, Lowest);
  I.setOperand(0, B.CreateSelect(B.CreateFCmpOLT(X, ConstantFP::get(Ty, Above)),
                                 X, Lowest));
}

namespace {
/// Puts zeros in place of the undefined parts of constants. A part that many
/// share is looked at once.
class HoleFiller {
public:
  Constant *fill(Constant *C);

private:
  DenseMap<Constant *, Constant *> Filled;
};
} // namespace

Constant *HoleFiller::fill(Constant *C) {
  Type *Ty = C->getType();
  // Not every handle has a null.
  if (isa<UndefValue>(C) &&
      !containsType(Ty, std::mem_fn(&Type::isTargetExtTy)))
    return Constant::getNullValue(Ty);
  if (!isa<ConstantAggregate>(C))
    return C;
  if (Constant *Known = Filled.lookup(C))
    return Known;
  SmallVector<Constant *> Parts;
  for (Value *Part : C->operand_values())
    Parts.push_back(fill(cast<Constant>(Part)));
  if (auto *Struct = dyn_cast<StructType>(Ty))
    return Filled[C] = ConstantStruct::get(Struct, Parts);
  return Filled[C] = Ty->isVectorTy()
                         ? ConstantVector::get(Parts)
                         : ConstantArray::get(cast<ArrayType>(Ty), Parts);
}

static void makeTotal(Instruction &I, BuiltinBuilder &B) {
  I.dropPoisonGeneratingFlags();
  if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(&I)) {
    SmallVector<int> Mask(Shuffle->getShuffleMask());
    std::replace(Mask.begin(), Mask.end(), PoisonMaskElem, 0);
    Shuffle->setShuffleMask(Mask);
  } else if (I.isShift()) {
    keepBelow(I.getOperandUse(1), I.getType()->getScalarSizeInBits(), B);
  } else if (isa<ExtractElementInst, InsertElementInst>(I)) {
    keepLaneInRange(I, B);
  } else if (isa<FPToSIInst, FPToUIInst>(I) &&
             !findDecoration(I, Decoration::SaturatedConversion)) {
    keepConvertible(cast<CastInst>(I), B);
  }
}

/// LLVM's own test proves more with each version, and the builds have to agree.
static bool isPlainlyDefined(const Value &V) {
  if (const auto *Parameter = dyn_cast<Argument>(&V))
    return Parameter->hasAttribute(Attribute::NoUndef);
  const auto *Call = dyn_cast<CallInst>(&V);
  return isa<FreezeInst>(V) || (Call && Call->hasRetAttr(Attribute::NoUndef)) ||
         (!V.getType()->isVectorTy() &&
          programUndefinedIfUndefOrPoison(cast<Instruction>(&V)));
}

void SPIRV::keepPoisonFrom(ArrayRef<Instruction *> Freezes, BuiltinBuilder &B) {
  SetVector<Value *> Sources;
  HoleFiller Holes;
  auto Add = [&](Use &U) {
    Value *V = U;
    // What is computed from an OpUndef is one value, and only a copy of it is
    // not.
    if (isa<Constant>(V) && !isa<BinaryOperator>(U.getUser()))
      U = Holes.fill(cast<Constant>(V));
    if (isa<Instruction, Argument>(V) && !isa<LoadInst, AllocaInst>(V) &&
        !Sources.contains(V) && !isPlainlyDefined(*V))
      Sources.insert(V);
  };
  for (Instruction *Freeze : Freezes)
    if (!isa<UndefValue>(Freeze->getOperand(0)))
      Add(Freeze->getOperandUse(0));
  // A function stands for the values that it returns.
  for (size_t Next = 0; Next < Sources.size(); ++Next) {
    Value *V = Sources[Next];
    auto *Call = dyn_cast<CallInst>(V);
    Function *Callee = Call ? Call->getCalledFunction() : nullptr;
    if (auto *Parameter = dyn_cast<Argument>(V)) {
      for (User *U : Parameter->getParent()->users())
        if (auto *Caller = dyn_cast<CallInst>(U);
            Caller && Caller->getCalledFunction() == Parameter->getParent())
          Add(Caller->getArgOperandUse(Parameter->getArgNo()));
    } else if (auto *F = dyn_cast<Function>(V)) {
      for (BasicBlock &BB : *F)
        if (isa<ReturnInst>(BB.getTerminator()))
          Add(BB.getTerminator()->getOperandUse(0));
    } else if (Callee && !Callee->isDeclaration()) {
      Sources.insert(Callee);
    } else {
      for_each(cast<Instruction>(V)->operands(), Add);
    }
  }

  for (Value *V : Sources)
    if (auto *I = dyn_cast<Instruction>(V); I && !involvesOversizedType(*I))
      makeTotal(*I, B);
}
