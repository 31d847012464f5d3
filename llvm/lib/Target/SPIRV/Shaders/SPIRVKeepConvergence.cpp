//===- SPIRVKeepConvergence.cpp - Loops as tokens have them ---------------===//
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

#include "Analysis/SPIRVConvergenceRegion.h"
#include "Shaders/SPIRVShadersSteps.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::SPIRV;

static void keepConvergence(Function &F) {
  DominatorTree Tree(F);
  LoopInfo Loops(Tree);
  SmallVector<std::pair<BasicBlock *, BasicBlock *>> Edges;
  for (Loop *L : Loops.getLoopsInPreorder()) {
    ConvergenceRegion Region = findConvergenceRegion(*L);
    if (Region.size() == L->getNumBlocks())
      continue;
    for (BasicBlock &BB : F)
      if (Region.contains(&BB) && !L->contains(&BB) &&
          Tree.isReachableFromEntry(&BB) &&
          (succ_empty(&BB) || any_of(successors(&BB), [&](BasicBlock *Next) {
             return !Region.contains(Next);
           })))
        Edges.push_back({&BB, L->getHeader()});
  }
  for (auto [From, Header] : Edges) {
    BasicBlock *Rest = From->splitBasicBlock(From->getTerminator());
    ReplaceInstWithInst(
        From->getTerminator(),
        BranchInst::Create(Header, Rest,
                           ConstantInt::getFalse(F.getContext())));
    for (PHINode &Phi : Header->phis())
      Phi.addIncoming(PoisonValue::get(Phi.getType()), From);
  }
}

static void keepConvergenceInModule(ModuleContext &Ctx) {
  SmallPtrSet<const Function *, 8> HaveTokens;
  for (const Function &F : Ctx.M)
    if (F.getIntrinsicID() == Intrinsic::experimental_convergence_loop)
      for (const User *U : F.users())
        HaveTokens.insert(cast<Instruction>(U)->getFunction());
  for (Function &F : Ctx.M)
    if (HaveTokens.contains(&F))
      keepConvergence(F);
}

const Step SPIRV::KeepConvergence = {"spirv-keep-convergence",
                                     "SPIRV keep convergence",
                                     keepConvergenceInModule,
                                     /*Needs=*/{},
                                     /*Leaves=*/{},
                                     Step::ForShaders};
