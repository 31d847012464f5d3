//===- SPIRVExpandOperations.cpp ------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Most modules need none of these expansions, and one walk tells. What they
// build may call intrinsics, which are then lowered in turn.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVBFloatOperations.h"
#include "Calls/SPIRVInstructionCall.h"
#include "Intrinsics/SPIRVAtomicAccess.h"
#include "Intrinsics/SPIRVExpandIntrinsics.h"
#include "Intrinsics/SPIRVIntrinsicsSteps.h"
#include "Support/SPIRVCarriers.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The optimizer computes both arms of a select, as poison does no harm there.
static bool isSpeculatedLane(const Instruction &I) {
  return isa<ExtractElementInst, InsertElementInst>(I) &&
         !isa<Constant>(I.getOperand(I.getNumOperands() - 1)) &&
         any_of(I.users(), IsaPred<SelectInst>) && !involvesOversizedType(I);
}

static void expandOperations(ModuleContext &Ctx) {
  BuiltinBuilder B(Ctx);
  SmallVector<Instruction *> Atomics, Freezes;
  SmallVector<Instruction *> WideOperations;
  bool HasBFloat = false;
  for (Function &F : Ctx.M)
    for (Instruction &I : instructions(F)) {
      if (isa<GetElementPtrInst>(I) ||
          (isa<BinaryOperator>(I) && I.getType()->isIntegerTy(32)))
        continue;
      if (isAtomicAccess(I))
        Atomics.push_back(&I);
      else if (isa<FreezeInst>(I) && !isFrozenByTarget(I, Ctx.Target))
        Freezes.push_back(&I);
      else if (isSpeculatedLane(I))
        keepLaneInRange(I, B);
      else if (needsWideExpansion(I, Ctx.Target) && !involvesOversizedType(I))
        WideOperations.push_back(&I);
      HasBFloat |= involvesBFloat(I);
    }
  keepPoisonFrom(Freezes, B);
  // Splitting a block moves what follows, so the last goes first.
  for (Instruction *I : reverse(Atomics))
    expandAtomic(*I, B);
  for (Instruction *I : reverse(WideOperations))
    expandWideOperation(*I, B);
  if (!Atomics.empty() || !Freezes.empty() || !WideOperations.empty())
    lowerIntrinsics(Ctx);
  if (HasBFloat && !Ctx.hasErrors() && expandBFloat(Ctx))
    lowerIntrinsics(Ctx);
}

const Step SPIRV::ExpandOperations = {
    "spirv-expand-operations", "SPIRV expand operations", expandOperations,
    /*Needs=*/{&ResolvedMetadata, &CheckedCalls, &ExpandedIntrinsics},
    /*Leaves=*/{&ExpandedOperations, &ExpandedIntrinsics, &CheckedCalls}};
