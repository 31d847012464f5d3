//===- SPIRVKeepConvergence.cpp -------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A call that has a loop's token is made by the lanes of one iteration, even in
// a block that leaves the loop. Structuring would put that block after the
// loop, where all lanes meet. So it gets an edge back to the header that is
// never taken:
//
//   leave: call @wave() [token %loop]        leave: call @wave()
//          br %end                      =>          br false, %header, %end
//
//===----------------------------------------------------------------------===//

#include "ControlFlow/SPIRVControlFlowSteps.h"
#include "ControlFlow/SPIRVConvergenceRegion.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Returns what comes after the last call in \p BB that has a token of \p L.
static Instruction *findEndOfIteration(BasicBlock &BB, const Loop &L) {
  for (Instruction &I : reverse(BB))
    if (isa<CallInst>(I) && any_of(I.operand_values(), [&](Value *V) {
          return V->getType()->isTokenTy() && !L.isLoopInvariant(V);
        }))
      return I.getNextNode();
  return BB.getTerminator();
}

static void keepConvergence(Function &F) {
  DominatorTree Tree(F);
  LoopInfo Loops(Tree);
  SmallVector<std::pair<Instruction *, BasicBlock *>> Edges;
  for (Loop *L : Loops.getLoopsInPreorder()) {
    ConvergenceRegion Region = findConvergenceRegion(*L);
    if (Region.size() == L->getNumBlocks())
      continue;
    auto IsInside = [&](BasicBlock *BB) { return Region.contains(BB); };
    for (BasicBlock &BB : F) {
      if (!IsInside(&BB) || L->contains(&BB) || !Tree.isReachableFromEntry(&BB))
        continue;
      if (none_of(successors(&BB), IsInside))
        Edges.push_back({findEndOfIteration(BB, *L), L->getHeader()});
      else if (!all_of(successors(&BB), IsInside))
        Edges.push_back({BB.getTerminator(), L->getHeader()});
    }
  }
  // An inner loop ends before an outer one does.
  for (auto [After, Header] : reverse(Edges)) {
    BasicBlock *From = After->getParent();
    BasicBlock *Rest = From->splitBasicBlock(After);
    ReplaceInstWithInst(
        From->getTerminator(),
        BranchInst::Create(Header, Rest,
                           ConstantInt::getFalse(F.getContext())));
    for (PHINode &Phi : Header->phis())
      Phi.addIncoming(PoisonValue::get(Phi.getType()), From);
  }
}

static SmallVector<Function *> findFunctionsWithTokens(Module &M) {
  SmallSetVector<Function *, 8> Found;
  for (Function &F : M)
    if (F.getIntrinsicID() == Intrinsic::experimental_convergence_loop)
      for (User *U : F.users())
        Found.insert(cast<Instruction>(U)->getFunction());
  return to_vector_of<Function *>(Found);
}

/// LLVM deletes a loop that computes nothing, and leaves poison for its token.
void SPIRV::keepLoopsOfTokens(Module &M) {
  for (Function *F : findFunctionsWithTokens(M)) {
    LoopInfo Loops((DominatorTree(*F)));
    for (Loop *L : Loops.getLoopsInPreorder())
      if (findConvergenceRegion(*L).size() != L->getNumBlocks())
        IRBuilder<>(L->getHeader()->getTerminator())
            .CreateIntrinsic(Type::getVoidTy(M.getContext()),
                             Intrinsic::sideeffect, {});
  }
}

static void keepConvergenceInModule(ModuleContext &Ctx) {
  for (Function *F : findFunctionsWithTokens(Ctx.M))
    keepConvergence(*F);
}

static bool usesTokenAfterLoop(Function *F) {
  DominatorTree Tree(*F);
  LoopInfo Loops(Tree);
  return any_of(Loops.getLoopsInPreorder(), [&](Loop *L) {
    return any_of(findConvergenceRegion(*L), [&](BasicBlock *BB) {
      return !L->contains(BB) && Tree.isReachableFromEntry(BB);
    });
  });
}

const Invariant SPIRV::TokensInsideLoops = {
    "each use of a loop's convergence token is inside that loop",
    [](ModuleContext &Ctx) {
      return none_of(findFunctionsWithTokens(Ctx.M), usesTokenAfterLoop);
    }};

const Step SPIRV::KeepConvergence = {
    "spirv-keep-convergence", "SPIRV keep convergence", keepConvergenceInModule,
    /*Needs=*/{},
    /*Leaves=*/{&TokensInsideLoops}};
