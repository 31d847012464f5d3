//===- SPIRVValues.cpp ----------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Utils/SPIRVValues.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"
#include "llvm/Transforms/Utils/SSAUpdater.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// PromoteMemToReg visits all blocks that a store dominates, and SSAUpdater
/// only those in which the variable is live.
void SPIRV::promoteToValues(ArrayRef<AllocaInst *> Variables,
                            DominatorTree &Tree) {
  if (Tree.getRoot()->getParent()->size() <= MaxBlocksOfShortFunction)
    return PromoteMemToReg(Variables, Tree);
  for (AllocaInst *Variable : Variables) {
    SmallVector<Instruction *> Accesses;
    for (User *U : Variable->users())
      Accesses.push_back(cast<Instruction>(U));
    SSAUpdater Values;
    LoadAndStorePromoter(Accesses, Values, Variable->getName()).run(Accesses);
    Variable->eraseFromParent();
  }
}

void SPIRV::eraseUnused(Function &F,
                        function_ref<bool(Instruction &)> IsRemovable) {
  SmallPtrSet<Instruction *, 32> Unused;
  SmallVector<Instruction *, 0> Needed;
  for (Instruction &I : instructions(F))
    if (IsRemovable(I))
      Unused.insert(&I);
    else
      Needed.push_back(&I);
  while (!Needed.empty())
    for (Value *Operand : Needed.pop_back_val()->operand_values())
      if (auto *Source = dyn_cast<Instruction>(Operand);
          Source && Unused.erase(Source))
        Needed.push_back(Source);
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (Unused.contains(&I)) {
      if (!I.getType()->isVoidTy())
        I.replaceAllUsesWith(PoisonValue::get(I.getType()));
      I.eraseFromParent();
    }
}
