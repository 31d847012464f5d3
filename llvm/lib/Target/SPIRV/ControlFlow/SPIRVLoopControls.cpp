//===- SPIRVLoopControls.cpp ----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// IR has a loop's hints on its latches. SPIR-V wants them once, just before the
// branch of the header. There OpLoopMerge also names a latch, and a block after
// the loop that no other loop names. A kernel need not be structured for that.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "ControlFlow/SPIRVControlFlowSteps.h"
#include "ControlFlow/SPIRVLoopHints.h"
#include "Steps/SPIRVInvariants.h"
#include "Support/SPIRVMetadata.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
struct HintedLoop {
  LoopHints Hints;
  BasicBlock *Latch;
  BasicBlock *Merge = nullptr;
};
using LoopsByHeader = MapVector<BasicBlock *, HintedLoop>;
} // namespace

/// The innermost loop that \p Latch closes. An irreducible one has no header.
static BasicBlock *findHeader(BasicBlock &Latch, const DominatorTree &Tree) {
  BasicBlock *Header = nullptr;
  for (BasicBlock *Next : successors(&Latch))
    if (Tree.dominates(Next, &Latch) &&
        (!Header || Tree.dominates(Header, Next)))
      Header = Next;
  return Header;
}

static LoopsByHeader findHintedLoops(Function &F,
                                     std::optional<DominatorTree> &Tree,
                                     bool IsStrict, ModuleContext &Ctx) {
  LoopsByHeader Loops;
  for (BasicBlock &BB : F) {
    LoopHints Hints = takeLoopHints(*BB.getTerminator(), IsStrict, Ctx);
    if (!Hints.empty())
      if (BasicBlock *Header = findHeader(BB, Tree ? *Tree : Tree.emplace(F)))
        Loops.insert({Header, {Hints, &BB}});
  }
  return Loops;
}

/// Gives each loop a block of its own on an edge that leaves it.
static void addMergeBlocks(LoopsByHeader &Loops, DominatorTree &Tree) {
  LoopInfo Info(Tree);
  SmallPtrSet<BasicBlock *, 8> Taken;
  for (auto &[Header, Hinted] : Loops) {
    Loop *L = Info.getLoopFor(Header);
    SmallVector<Loop::Edge> Exits;
    L->getExitEdges(Exits);
    if (Exits.empty())
      continue;
    // The loop's own test is in its header or its latch. The others are breaks.
    auto *Test = find_if(Exits, [&, Latch = Hinted.Latch](Loop::Edge Exit) {
      return Exit.first == L->getHeader() || Exit.first == Latch;
    });
    auto [From, To] = Test == Exits.end() ? Exits.front() : *Test;
    if (!To->getUniquePredecessor() || Taken.contains(To))
      To = SplitBlockPredecessors(To, From, "", &Tree, &Info);
    Taken.insert(Hinted.Merge = To);
  }
}

static void addLoopControls(ModuleContext &Ctx) {
  BuiltinBuilder B(Ctx);
  std::optional<unsigned> Unstructured = Ctx.Hooks.FindLoopControl.ask(Ctx);
  for (Function &F : Ctx.M) {
    std::optional<DominatorTree> Tree;
    // Only a user who has asked for loop controls gets an error for a bad one.
    LoopsByHeader Loops =
        findHintedLoops(F, Tree, Unstructured.has_value(), Ctx);
    if (!Unstructured && !Loops.empty())
      addMergeBlocks(Loops, *Tree);
    for (auto &[Header, Hinted] : Loops) {
      if (!Unstructured && !Hinted.Merge)
        continue;
      if (!isa<BranchInst>(Header->getTerminator())) {
        BasicBlock *Rest = Header->splitBasicBlock(Header->getTerminator());
        Hinted.Latch = Hinted.Latch == Header ? Rest : Hinted.Latch;
      }
      SmallVector<Value *> Operands;
      if (!Unstructured)
        Operands = {BlockAddress::get(Hinted.Merge),
                    BlockAddress::get(Hinted.Latch)};
      append_range(Operands, Hinted.Hints);
      B.SetInsertPoint(Header->getTerminator());
      B.createUncheckedOp(Unstructured.value_or(OpLoopMerge), B.getVoidTy(),
                          Operands);
    }
  }
}

const Invariant SPIRV::PlacedLoopHints = {
    "a loop's hints are an instruction in its header", [](ModuleContext &Ctx) {
      return hasNoInstruction(Ctx, [](Instruction &I) {
        return I.isTerminator() && I.hasMetadata(LLVMContext::MD_loop);
      });
    }};

const Step SPIRV::AddLoopControls = {
    "spirv-loop-controls", "SPIRV add loop controls", addLoopControls,
    /*Needs=*/{&PlainControlFlow, &LegalOperations, &JoinedSwitchEdges},
    /*Leaves=*/{&PlacedLoopHints, &CheckedCalls}};
