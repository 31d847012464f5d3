//===- SPIRVGuardPoison.cpp -----------------------------------------------===//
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
// A lane past the end of a vector gives poison in IR, but is undefined behavior
// in SPIR-V. So a lane that a select may discard is kept in range too.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Intrinsics/SPIRVIntrinsicsSteps.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVMetadata.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Returns X if \p V is `X Predicate Bound ? X : Otherwise`, as the guards are
/// that this file builds. So nothing is guarded twice.
static const Value *findGuarded(const Value *V, CmpInst::Predicate Predicate,
                                const Constant *Bound,
                                const Constant *Otherwise) {
  const auto *Select = dyn_cast_if_present<SelectInst>(V);
  const auto *Test =
      Select ? dyn_cast<CmpInst>(Select->getCondition()) : nullptr;
  bool IsGuard = Test && Test->getPredicate() == Predicate &&
                 Test->getOperand(0) == Select->getTrueValue() &&
                 Test->getOperand(1) == Bound &&
                 Select->getFalseValue() == Otherwise;
  return IsGuard ? Select->getTrueValue() : nullptr;
}

static bool isBelow(const Value *Number, unsigned Limit, const DataLayout &DL) {
  if (computeKnownBits(Number, DL).getMaxValue().ult(Limit))
    return true;
  Type *Ty = Number->getType();
  return findGuarded(Number, CmpInst::ICMP_ULT, ConstantInt::get(Ty, Limit),
                     Constant::getNullValue(Ty));
}

static void keepBelow(Use &Number, unsigned Limit, BuiltinBuilder &B) {
  if (isBelow(Number, Limit, B.M.getDataLayout()))
    return;
  Type *Ty = Number->getType();
  B.SetInsertPoint(cast<Instruction>(Number.getUser()));
  Number =
      isPowerOf2_32(Limit)
          ? B.CreateAnd(Number, Limit - 1)
          : B.CreateSelect(B.CreateICmpULT(Number, ConstantInt::get(Ty, Limit)),
                           Number, Constant::getNullValue(Ty));
}

/// For an extractelement or an insertelement.
static bool mayExceedLanes(const Instruction &I) {
  const Value *Lane = I.getOperand(I.getNumOperands() - 1);
  return !isa<Constant>(Lane) &&
         isa<FixedVectorType>(I.getOperand(0)->getType()) &&
         !isBelow(Lane, getLanes(I.getOperand(0)->getType()),
                  I.getDataLayout());
}

/// The optimizer computes both arms of a select, as poison does no harm there.
static bool isSpeculatedLane(const Instruction &I, const Features &) {
  return any_of(I.users(), IsaPred<SelectInst>) && mayExceedLanes(I);
}

static Value *keepLaneInRange(Instruction &I, BuiltinBuilder &B) {
  keepBelow(I.getOperandUse(I.getNumOperands() - 1),
            getLanes(I.getOperand(0)->getType()), B);
  return &I;
}

/// Converts the least integer in place of a NaN, or of a number that the
/// integer cannot hold.
static void keepConvertible(CastInst &I, BuiltinBuilder &B) {
  B.SetInsertPoint(&I);
  Value *X = I.getOperand(0);
  // A target may have the type, and no comparison for it.
  if (X->getType()->getScalarType()->isBFloatTy())
    X = B.CreateFPExt(X, withLanesOf(B.getFloatTy(), X->getType()));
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
  Constant *Lowest = ConstantFP::get(Ty, Least);
  const Value *Raised =
      findGuarded(X, CmpInst::FCMP_OLT, ConstantFP::get(Ty, Above), Lowest);
  if (findGuarded(Raised, CmpInst::FCMP_OGE, Lowest, Lowest))
    return;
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
    if (mayExceedLanes(I))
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

namespace {
struct PendingFreezes : SmallVector<Instruction *, 0> {
  explicit PendingFreezes(ModuleContext &) {}
};
} // namespace

static bool isMissingFreeze(const Instruction &I, const Features &Target) {
  return !isFrozenByTarget(I, Target);
}

/// What it is given has not been expanded yet, so the walk has to wait.
static Value *noteFreeze(Instruction &I, BuiltinBuilder &B) {
  B.Ctx.get<PendingFreezes>().push_back(&I);
  return nullptr;
}

static void keepPoisonFromFreezes(ModuleContext &Ctx) {
  SmallVector<Instruction *, 0> Freezes;
  Freezes.swap(Ctx.get<PendingFreezes>());
  BuiltinBuilder B(Ctx);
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

static const Rule PoisonRules[] = {
    {{Instruction::ExtractElement, Instruction::InsertElement},
     isSpeculatedLane,
     keepLaneInRange},
    {{Instruction::Freeze}, isMissingFreeze, noteFreeze}};

static bool freezesPoisonFlags(const Instruction &I, const Features &Target) {
  if (!isa<FreezeInst>(I) || isFrozenByTarget(I, Target))
    return false;
  const auto *Source = dyn_cast<BinaryOperator>(I.getOperand(0));
  return Source && Source->hasPoisonGeneratingFlags() &&
         !isPlainlyDefined(*Source);
}

const Invariant SPIRV::GuardedPoison = {
    "no freeze is given arithmetic with a flag that makes poison, unless the "
    "target can freeze",
    [](ModuleContext &Ctx) {
      return hasNoInstruction(Ctx, [&](Instruction &I) {
        return freezesPoisonFlags(I, Ctx.Target);
      });
    }};

const Step SPIRV::GuardPoison = {"spirv-guard-poison",
                                 "SPIRV guard against poison",
                                 keepPoisonFromFreezes,
                                 /*Needs=*/{},
                                 /*Leaves=*/{&GuardedPoison},
                                 PoisonRules};
