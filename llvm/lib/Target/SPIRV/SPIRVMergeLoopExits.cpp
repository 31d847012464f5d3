//===- SPIRVMergeLoopExits.cpp - One exit for each loop -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A loop of a shader may leave for only one block. Where it leaves for several,
// all those edges go to a new one, which switches on the number of the target:
//
//   cond: br %c, %body, %end        cond: br %c, %body, %exit
//   body: br %d, %then, %cond  =>   body: br %d, %exit, %cond
//                                   exit: %n = phi [1, %cond], [0, %body]
//                                         switch %n, %then [1, %end]
//
//===----------------------------------------------------------------------===//

#include "Analysis/SPIRVConvergenceRegion.h"
#include "SPIRVTargetMachine.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Pass.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/SSAUpdater.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
struct ExitEdge {
  BasicBlock *From, *To;
};
} // namespace

static SmallSetVector<BasicBlock *, 2>
getExitsOf(BasicBlock &BB, const ConvergenceRegion &Region) {
  SmallSetVector<BasicBlock *, 2> Exits;
  for (BasicBlock *Successor : successors(&BB))
    if (!Region.contains(Successor))
      Exits.insert(Successor);
  return Exits;
}

/// Returns the edges that leave \p Region. A phi tells edges apart by their
/// sources, so each edge of a block that has several gets a block of its own.
static SmallVector<ExitEdge> separateExits(Function &F,
                                           ConvergenceRegion &Region) {
  SmallVector<ExitEdge> Edges;
  for (BasicBlock *From : to_vector(make_pointer_range(F))) {
    if (!Region.contains(From))
      continue;
    for (BasicBlock *To : getExitsOf(*From, Region))
      Edges.push_back({From, To});
    if (count_if(successors(From),
                 [&](BasicBlock *To) { return !Region.contains(To); }) < 2)
      continue;
    for (ExitEdge &Edge : Edges)
      if (Edge.From == From) {
        Edge.From = SplitBlockPredecessors(Edge.To, From, ".exit");
        Region.insert(Edge.From);
      }
  }
  return Edges;
}

/// With the new block, a value no longer dominates the uses that only some of
/// the exits lead to. On the way through the others it is poison.
static void restoreDominance(BasicBlock &Header,
                             const ConvergenceRegion &Region) {
  for (BasicBlock &BB : *Header.getParent()) {
    if (&BB == &Header || !Region.contains(&BB))
      continue;
    for (Instruction &I : BB) {
      SmallVector<Use *> Outside;
      for (Use &U : I.uses())
        if (!Region.contains(cast<Instruction>(U.getUser())->getParent()))
          Outside.push_back(&U);
      // There is no phi of tokens, and they are about to be removed.
      if (Outside.empty() || I.getType()->isTokenTy())
        continue;
      SSAUpdater Updater;
      Updater.Initialize(I.getType(), I.getName());
      Updater.AddAvailableValue(&Header, PoisonValue::get(I.getType()));
      Updater.AddAvailableValue(&BB, &I);
      for (Use *U : Outside)
        Updater.RewriteUse(*U);
    }
  }
}

static bool mergeExits(const Loop &L) {
  Function &F = *L.getHeader()->getParent();
  ConvergenceRegion Region = findConvergenceRegion(L);
  SmallVector<BasicBlock *> Targets;
  for (BasicBlock &BB : F)
    if (!Region.contains(&BB) && any_of(predecessors(&BB), [&](BasicBlock *P) {
          return Region.contains(P);
        }))
      Targets.push_back(&BB);
  if (Targets.size() < 2)
    return false;

  SmallVector<ExitEdge> Edges = separateExits(F, Region);
  auto *Exit = BasicBlock::Create(F.getContext(), "new.exit", &F);
  IRBuilder<> B(Exit);
  PHINode *Route = B.CreatePHI(B.getInt32Ty(), Edges.size());
  for (auto [From, To] : Edges) {
    Route->addIncoming(B.getInt32(find(Targets, To) - Targets.begin()), From);
    From->getTerminator()->replaceSuccessorWith(To, Exit);
  }
  for (BasicBlock *Target : Targets)
    for (PHINode &Phi : Target->phis()) {
      PHINode *Passed = B.CreatePHI(Phi.getType(), Edges.size());
      for (auto [From, To] : Edges)
        Passed->addIncoming(To == Target ? Phi.removeIncomingValue(
                                               From, /*DeletePHIIfEmpty=*/false)
                                         : PoisonValue::get(Phi.getType()),
                            From);
      Phi.addIncoming(Passed, Exit);
    }
  SwitchInst *Switch = B.CreateSwitch(Route, Targets.front());
  for (auto [Number, Target] : drop_begin(enumerate(Targets)))
    Switch->addCase(B.getInt32(Number), Target);
  restoreDominance(*L.getHeader(), Region);
  return true;
}

namespace {
struct MergeLoopExits : FunctionPass {
  static inline char ID = 0;
  MergeLoopExits() : FunctionPass(ID) {}

  StringRef getPassName() const override { return "SPIRV merge loop exits"; }

  bool runOnFunction(Function &F) override {
    // A new block may belong to the outer loops, so the inner ones go first and
    // the loops are found again after each change.
    LoopInfo Loops{DominatorTree(F)};
    SmallVector<BasicBlock *> Headers;
    for (Loop *L : Loops.getLoopsInPreorder())
      Headers.push_back(L->getHeader());
    bool Changed = false;
    for (BasicBlock *Header : reverse(Headers))
      if (Loops.isLoopHeader(Header) && mergeExits(*Loops.getLoopFor(Header))) {
        Loops = LoopInfo(DominatorTree(F));
        Changed = true;
      }
    return Changed;
  }
};
} // namespace

FunctionPass *SPIRV::createMergeLoopExitsPass() { return new MergeLoopExits; }
