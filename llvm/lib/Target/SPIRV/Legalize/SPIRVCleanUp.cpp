//===- SPIRVCleanUp.cpp ---------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each lowering builds its own indices and takes its own lanes, so the same
// numbers are computed again and again. This keeps the first of each.
//
// LLVM's EarlyCSE would also share pointers and handles, which Vulkan wants
// made for one access, and floats that differ only in their decorations.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Legalize/SPIRVLegalizeSteps.h"
#include "Support/SPIRVCarriers.h"
#include "Utils/SPIRVValues.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/Dominators.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool isNumeric(const Value *V) {
  return V->getType()->isIntOrIntVectorTy() || V->getType()->isFPOrFPVectorTy();
}

/// Whether \p I computes integers, or only moves bits.
static bool isBookkeeping(const Instruction &I) {
  bool IsOfKind =
      isa<BinaryOperator>(I)
          ? I.getType()->isIntOrIntVectorTy()
          : isa<BitCastInst, ExtractElementInst, ICmpInst, InsertElementInst,
                SelectInst, SExtInst, ShuffleVectorInst, TruncInst, ZExtInst>(
                I);
  return IsOfKind && isNumeric(&I) && all_of(I.operand_values(), isNumeric) &&
         !I.hasMetadataOtherThanDebugLoc();
}

static void shareResults(Function &F) {
  DominatorTree Tree(F);
  // Only the latest of a kind is tried, which keeps the time linear.
  DenseMap<hash_code, Instruction *> Latest;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : make_early_inc_range(*Block)) {
      if (!isBookkeeping(I))
        continue;
      if (Value *Simpler = simplifyInstruction(&I, F.getDataLayout());
          Simpler && !isa<ConstantExpr>(Simpler)) {
        replaceInstruction(I, Simpler);
        continue;
      }
      auto *Shuffle = dyn_cast<ShuffleVectorInst>(&I);
      Instruction *&Earlier = Latest[hash_combine(
          I.getOpcode(), I.getType(),
          Shuffle ? Shuffle->getShuffleMaskForBitcode() : nullptr,
          hash_combine_range(I.value_op_begin(), I.value_op_end()))];
      if (Earlier && Earlier->isIdenticalToWhenDefined(&I) &&
          Tree.dominates(Earlier->getParent(), Block)) {
        Earlier->andIRFlags(&I);
        replaceInstruction(I, Earlier);
      } else {
        Earlier = &I;
      }
    }
}

/// Returns the lanes of \p Last, if a row of insertions gives them all.
static SmallVector<Value *, 4> findLanes(Instruction &Last) {
  SmallVector<Value *, 4> Lanes(getLanes(Last.getType()), getSplatValue(&Last));
  size_t NumFound = Lanes.front() ? Lanes.size() : 0;
  for (auto *Step = dyn_cast<InsertElementInst>(&Last);
       Step && NumFound < Lanes.size() && (Step == &Last || Step->hasOneUse());
       Step = dyn_cast<InsertElementInst>(Step->getOperand(0)), ++NumFound) {
    auto *Index = dyn_cast<ConstantInt>(Step->getOperand(2));
    if (!Index || Index->uge(Lanes.size()) || Lanes[Index->getZExtValue()])
      return {};
    Lanes[Index->getZExtValue()] = Step->getOperand(1);
  }
  return NumFound == Lanes.size() ? Lanes : SmallVector<Value *, 4>();
}

/// IR has no instruction that makes a vector of its lanes, and SPIR-V has.
static void constructVectors(Function &F, BuiltinBuilder &B) {
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (isa<InsertElementInst, ShuffleVectorInst>(I) && isBookkeeping(I) &&
        !isCarried(I.getType(), B.Target))
      if (SmallVector<Value *, 4> Lanes = findLanes(I); !Lanes.empty()) {
        B.SetInsertPoint(&I);
        replaceInstruction(
            I, B.createUncheckedOp(OpCompositeConstruct, I.getType(), Lanes));
      }
}

static void cleanUp(ModuleContext &Ctx) {
  BuiltinBuilder B(Ctx);
  for (Function &F : Ctx.M)
    if (!F.isDeclaration() && !F.hasOptNone()) {
      shareResults(F);
      constructVectors(F, B);
      eraseUnused(F, [](Instruction &I) {
        return getBuiltinInstr(I) == &getInstr(OpCompositeConstruct) ||
               wouldInstructionBeTriviallyDead(&I);
      });
    }
}

const Step SPIRV::CleanUp = {"spirv-clean-up", "SPIRV clean up", cleanUp,
                             /*Needs=*/{&ResolvedPointers, &LegalAccesses},
                             /*Leaves=*/{}};
