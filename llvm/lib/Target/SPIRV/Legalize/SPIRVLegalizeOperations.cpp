//===- SPIRVLegalizeOperations.cpp - Rewrites operations that SPIR-V lacks ===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Offers each instruction to the rules of SPIRVLegalizer.h, and then goes on at
// the first instruction that a rule has built. So `add <7 x i13>` becomes adds
// of a <4 x i13> and a <3 x i13>, and each of those an add of i16s and a mask.
//
//===----------------------------------------------------------------------===//

#include "Legalize/SPIRVLegalizeSteps.h"
#include "Legalize/SPIRVLegalizer.h"
#include "Support/SPIRVDiagnostics.h"
#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVTypes.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool isOddInteger(const Value *V, const Features &Target) {
  return V->getType()->isIntegerTy(1) ||
         (V->getType()->isIntegerTy() && isCarried(V->getType(), Target));
}

static Value *legalizeIndices(CarrierBuilder &B, Instruction &I) {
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

/// Switches on a word instead: the condition, or the number of the case.
static Value *legalizeSwitch(CarrierBuilder &B, SwitchInst &I) {
  // The Translator misreads the cases of a width that core SPIR-V lacks.
  if (!isOddInteger(I.getCondition(),
                    B.Ctx.Opts.IsTranslatorCompatible
                        ? B.Target.without(Ability::AnyIntegerWidth)
                        : B.Target))
    return nullptr;
  if (isEmulatedNarrow(I.getCondition()->getType(), B.Target)) {
    for (auto &Case : I.cases())
      Case.setValue(B.getInt32(Case.getCaseValue()->getZExtValue()));
    I.setCondition(B.CreateZExt(I.getCondition(), B.getInt32Ty()));
    return &I;
  }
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
static Value *legalizeSelect(CarrierBuilder &B, SelectInst &I) {
  Type *Ty = I.getType();
  Value *Condition = I.getCondition();
  if (B.Target.getVersion() >= VersionOfWholeSelects ||
      Condition->getType()->isVectorTy())
    return nullptr;
  if (Ty->isVectorTy()) {
    I.setCondition(B.CreateVectorSplat(getLanes(Ty), Condition));
    return &I;
  }
  if (!Ty->isAggregateType())
    return nullptr;
  Value *Result = PoisonValue::get(Ty);
  if (!B.maySplit(Ty))
    return Result;
  for (unsigned Index : seq<unsigned>(getNumMembers(Ty))) {
    Value *True = B.CreateExtractValue(I.getTrueValue(), Index);
    Value *False = B.CreateExtractValue(I.getFalseValue(), Index);
    Result = B.CreateInsertValue(Result, B.CreateSelect(Condition, True, False),
                                 Index);
  }
  return Result;
}

/// Tells most instructions from the few that are worth offering to the rules.
static bool isPlainlyLegal(const Instruction &I, const Features &Target) {
  auto IsCore = [&](const Value *V) {
    Type *Ty = V->getType();
    if (auto *Integer = dyn_cast<IntegerType>(Ty))
      return is_contained({32U, 64U, 8U, 16U}, Integer->getBitWidth()) &&
             !Target.emulates(Integer->getBitWidth());
    return Ty->isPointerTy() || Ty->isFloatTy() || Ty->isVoidTy();
  };
  if (isa<BinaryOperator>(I))
    return IsCore(&I);
  if (isa<LoadInst>(I))
    return IsCore(&I);
  return isa<StoreInst, ICmpInst, CallInst>(I) &&
         (isa<ICmpInst>(I) || IsCore(&I)) && all_of(I.operand_values(), IsCore);
}

static Value *legalize(CarrierBuilder &B, Instruction &I) {
  // The selector refuses these, so no code is built for them.
  if (involvesOversizedType(I))
    return nullptr;
  for (auto Rule : {legalizeAccess, legalizeBitcast, legalizeVector,
                    legalizeWideInteger, legalizeNarrowInteger})
    if (Value *New = Rule(B, I))
      return New;
  if (isa<GetElementPtrInst, ExtractElementInst, InsertElementInst, AllocaInst>(
          I))
    return legalizeIndices(B, I);
  if (auto *Switch = dyn_cast<SwitchInst>(&I))
    return legalizeSwitch(B, *Switch);
  if (auto *Select = dyn_cast<SelectInst>(&I))
    return legalizeSelect(B, *Select);
  return nullptr;
}

static void legalizeOperations(ModuleContext &Ctx) {
  Module &M = Ctx.M;
  CarrierBuilder B(Ctx);
  SmallVector<WeakTrackingVH> Replacements;
  for (Function &F : M) {
    if (isEntryPoint(F))
      maskNarrowArguments(B, F);
    for (BasicBlock &BB : F)
      for (Instruction *I = &BB.front(); I;) {
        prefetchBeyond(*I);
        if (isPlainlyLegal(*I, Ctx.Target)) {
          I = I->getNextNode();
          continue;
        }
        Instruction *Before = I->getPrevNode();
        B.SetInsertPoint(I);
        Value *New = legalize(B, *I);
        if (!New) {
          I = I->getNextNode();
          continue;
        }
        if (std::string Failure = B.takeFailure(); !Failure.empty())
          Ctx.error(*I, Failure);
        if (!B.isWithinBudget(*I))
          return;
        if (New != I)
          replaceInstruction(*I, New);
        if (getReinterpreted(New))
          Replacements.push_back(New);
        I = Before ? Before->getNextNode() : &BB.front();
      }
  }
  // The users of a value that was put together have mostly taken its parts.
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Replacements);
}

static bool computesOnCarrier(Instruction &I, const Features &Target) {
  if (!isa<UnaryOperator, BinaryOperator, CmpInst>(I))
    return false;
  Type *Ty = I.getOperand(0)->getType();
  return isCarried(Ty, Target) ||
         (Ty->isIntOrIntVectorTy(1) && isa<BinaryOperator>(I) &&
          !I.isBitwiseLogicOp());
}

const Invariant SPIRV::LegalOperations = {
    "all arithmetic is on types that the target has", [](ModuleContext &Ctx) {
      return hasNoInstruction(Ctx, [&](Instruction &I) {
        return computesOnCarrier(I, Ctx.Target);
      });
    }};

const Step SPIRV::LegalizeOperations = {
    "spirv-legalize-operations",
    "SPIRV legalize operations",
    legalizeOperations,
    /*Needs=*/
    {&ResolvedMetadata, &CheckedCalls, &HonouredRounding, &ExpandedIntrinsics,
     &NativeAtomics, &GuardedPoison, &NoWideDivisions, &NativeBFloat,
     &NoAsyncCopies, &VulkanOperations, &OrderedAtomics},
    /*Leaves=*/{&LegalOperations, &CheckedCalls}};

const Invariant SPIRV::LegalAccesses = {
    "no integer that is computed in words is cast", [](ModuleContext &Ctx) {
      auto IsEmulated = [&](const Value *V) {
        return V->getType()->isIntOrIntVectorTy() &&
               Ctx.Target.emulates(V->getType()->getScalarSizeInBits());
      };
      return hasNoInstruction(Ctx, [&](Instruction &I) {
        return isa<CastInst>(I) &&
               (IsEmulated(&I) || IsEmulated(I.getOperand(0)));
      });
    }};

const Step SPIRV::LegalizeAccesses = {
    "spirv-legalize-accesses", "SPIRV legalize the parts of accesses",
    [](ModuleContext &Ctx) {
      if (Ctx.Target.getEmulatedWidths())
        legalizeOperations(Ctx);
    },
    /*Needs=*/{&ResolvedPointers},
    /*Leaves=*/{&LegalOperations, &LegalAccesses}};
