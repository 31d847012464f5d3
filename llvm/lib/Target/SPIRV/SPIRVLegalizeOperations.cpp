//===- SPIRVLegalizeOperations.cpp - Rewrites operations that SPIR-V lacks ===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SPIRVDiagnostics.h"
#include "SPIRVLegalizer.h"
#include "SPIRVPasses.h"
#include "SPIRVSubtarget.h"
#include "SPIRVTypes.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The selector refuses these, so no code is built for them.
static bool exceedsLimits(const Value *V) {
  Type *Ty = V->getType();
  return isa<ScalableVectorType>(Ty) || getLanes(Ty) > MaxVectorLength ||
         Ty->getScalarSizeInBits() > MaxIntegerWidth;
}

void SPIRV::rewriteInstructions(
    Module &M, const Features &Target,
    function_ref<Value *(BuiltinBuilder &, Instruction &)> Rule) {
  BuiltinBuilder B(M, Target);
  SmallVector<WeakTrackingVH> Replacements;
  for (Function &F : M)
    for (BasicBlock &BB : F)
      for (Instruction *I = &BB.front(); I;) {
        Instruction *Before = I->getPrevNode();
        B.SetInsertPoint(I);
        Value *New =
            exceedsLimits(I) || any_of(I->operand_values(), exceedsLimits)
                ? nullptr
                : Rule(B, *I);
        if (!New) {
          I = I->getNextNode();
          continue;
        }
        if (std::string Failure = B.takeFailure(); !Failure.empty())
          reportError(*I, Failure);
        if (New != I)
          replaceInstruction(*I, New);
        if (getReinterpreted(New))
          Replacements.push_back(New);
        I = Before ? Before->getNextNode() : &BB.front();
      }
  // The users of a value that was put together have mostly taken its parts.
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Replacements);
}

static bool isOddInteger(const Value *V, const Features &Target) {
  return V->getType()->isIntegerTy(1) ||
         (V->getType()->isIntegerTy() && getCarrier(V->getType(), Target));
}

static Value *legalizeIndices(BuiltinBuilder &B, Instruction &I) {
  Value *Changed = nullptr;
  bool IsGEP = isa<GetElementPtrInst>(I);
  for (Use &Index :
       drop_begin(I.operands(), IsGEP ? 1 : I.getNumOperands() - 1))
    if (isOddInteger(Index, B.Target)) {
      Index = B.CreateIntCast(Index, B.getIntPtrTy(I.getDataLayout()),
                              /*isSigned=*/IsGEP);
      Changed = &I;
    }
  return Changed;
}

/// Switches on the number of the case instead.
static Value *legalizeSwitch(BuiltinBuilder &B, SwitchInst &I) {
  if (!isOddInteger(I.getCondition(), B.Target))
    return nullptr;
  Value *Chosen = B.getInt32(I.getNumCases());
  for (auto &Case : I.cases()) {
    ConstantInt *Number = B.getInt32(Case.getCaseIndex());
    Chosen = B.CreateSelect(
        B.CreateICmpEQ(I.getCondition(), Case.getCaseValue()), Number, Chosen);
    Case.setValue(Number);
  }
  I.setCondition(Chosen);
  return &I;
}

/// Before SPIR-V 1.4, one condition selects one scalar.
static Value *legalizeSelect(BuiltinBuilder &B, SelectInst &I) {
  Type *Ty = I.getType();
  Value *Condition = I.getCondition();
  if (B.Target.getVersion() >= 14 || Condition->getType()->isVectorTy())
    return nullptr;
  if (Ty->isVectorTy()) {
    I.setCondition(B.CreateVectorSplat(getLanes(Ty), Condition));
    return &I;
  }
  if (!Ty->isAggregateType())
    return nullptr;
  Value *Result = PoisonValue::get(Ty);
  for (unsigned Index : seq<unsigned>(getNumMembers(Ty))) {
    Value *True = B.CreateExtractValue(I.getTrueValue(), Index);
    Value *False = B.CreateExtractValue(I.getFalseValue(), Index);
    Result = B.CreateInsertValue(Result, B.CreateSelect(Condition, True, False),
                                 Index);
  }
  return Result;
}

/// A builtin would work on the carrier, and give another result.
static Value *refuseCarriers(BuiltinBuilder &B, CallInst &I) {
  for (Type *Ty : I.getFunctionType()->subtypes())
    if (const InstrInfo *Instr =
            getCarrier(Ty, B.Target) ? getBuiltinInstr(I) : nullptr) {
      B.fail("'" + Instr->Name + "' is not supported on " + quote(Ty));
      return PoisonValue::get(I.getType());
    }
  return nullptr;
}

static Value *legalize(BuiltinBuilder &B, Instruction &I) {
  for (auto Rule : {legalizeVector, legalizeWideInteger, legalizeNarrowInteger})
    if (Value *New = Rule(B, I))
      return New;
  if (isa<GetElementPtrInst, ExtractElementInst, InsertElementInst, AllocaInst>(
          I))
    return legalizeIndices(B, I);
  if (auto *Switch = dyn_cast<SwitchInst>(&I))
    return legalizeSwitch(B, *Switch);
  if (auto *Select = dyn_cast<SelectInst>(&I))
    return legalizeSelect(B, *Select);
  if (auto *Call = dyn_cast<CallInst>(&I))
    return refuseCarriers(B, *Call);
  return nullptr;
}

void SPIRV::legalizeOperations(Module &M, const SPIRVSubtarget &ST) {
  rewriteInstructions(M, ST.getFeatures(), legalize);
}
