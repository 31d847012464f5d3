//===- SPIRVConvergenceRegion.cpp -----------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ControlFlow/SPIRVConvergenceRegion.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool makesToken(const Value *V, Intrinsic::ID ID) {
  const auto *Call = dyn_cast<IntrinsicInst>(V);
  return Call && Call->getIntrinsicID() == ID;
}

ConvergenceRegion SPIRV::findConvergenceRegion(const Loop &L) {
  constexpr Intrinsic::ID Heart = Intrinsic::experimental_convergence_loop;
  SmallVector<Instruction *> Tokens;
  for (Instruction &I : *L.getHeader())
    if (makesToken(&I, Heart))
      Tokens.push_back(&I);

  // The token of a loop within the region leads to more of the region.
  SmallVector<BasicBlock *> Pending;
  while (!Tokens.empty())
    for (User *U : Tokens.pop_back_val()->users()) {
      Pending.push_back(cast<Instruction>(U)->getParent());
      if (makesToken(U, Heart))
        Tokens.push_back(cast<Instruction>(U));
    }

  // The header dominates each use, so every way back from one ends in the loop.
  ConvergenceRegion Region(L.block_begin(), L.block_end());
  while (!Pending.empty())
    if (BasicBlock *BB = Pending.pop_back_val(); Region.insert(BB).second)
      append_range(Pending, predecessors(BB));
  return Region;
}
