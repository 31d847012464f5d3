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

static void defineUndefinedLanes(Instruction &I) {
  for (Use &Operand : I.operands())
    if (auto *C = dyn_cast<Constant>(Operand);
        C && (C->getType()->isIntOrIntVectorTy() ||
              C->getType()->isFPOrFPVectorTy()))
      Operand = Constant::replaceUndefsWith(
          C, Constant::getNullValue(isa<UndefValue>(C)
                                        ? C->getType()
                                        : C->getType()->getScalarType()));
  if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(&I)) {
    SmallVector<int> Mask(Shuffle->getShuffleMask());
    std::replace(Mask.begin(), Mask.end(), PoisonMaskElem, 0);
    Shuffle->setShuffleMask(Mask);
  }
}

static void makeTotal(Instruction &I, BuiltinBuilder &B) {
  I.dropPoisonGeneratingFlags();
  // What is computed from an OpUndef is one value, and only a copy of it is
  // not.
  if (!I.isBinaryOp())
    defineUndefinedLanes(I);
  if (I.isShift()) {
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
  auto Add = [&](Value *V) {
    if (isa<Instruction, Argument>(V) && !isa<LoadInst, AllocaInst>(V) &&
        !Sources.contains(V) && !isPlainlyDefined(*V))
      Sources.insert(V);
  };
  for (Instruction *Freeze : Freezes)
    Add(Freeze->getOperand(0));
  // A function stands for the values that it returns.
  for (size_t Next = 0; Next < Sources.size(); ++Next) {
    Value *V = Sources[Next];
    auto *Call = dyn_cast<CallInst>(V);
    Function *Callee = Call ? Call->getCalledFunction() : nullptr;
    if (auto *Parameter = dyn_cast<Argument>(V)) {
      for (User *U : Parameter->getParent()->users())
        if (auto *Caller = dyn_cast<CallInst>(U);
            Caller && Caller->getCalledFunction() == Parameter->getParent())
          Add(Caller->getArgOperand(Parameter->getArgNo()));
    } else if (auto *F = dyn_cast<Function>(V)) {
      for (BasicBlock &BB : *F)
        if (isa<ReturnInst>(BB.getTerminator()))
          Add(BB.getTerminator()->getOperand(0));
    } else if (Callee && !Callee->isDeclaration()) {
      Sources.insert(Callee);
    } else {
      for_each(cast<Instruction>(V)->operand_values(), Add);
    }
  }

  for (Value *V : Sources)
    if (auto *I = dyn_cast<Instruction>(V); I && !involvesOversizedType(*I))
      makeTotal(*I, B);
}
