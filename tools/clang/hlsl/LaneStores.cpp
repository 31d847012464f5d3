//===- LaneStores.cpp -----------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// To write one number of a matrix, clang reads all and writes all. That would
// undo what another lane of the shader has written to a neighbour:
//
//   %old = load <4 x float>, %p
//   %new = insertelement %old, %x, %i    =>    store %x, (%p + 4 * %i)
//   store %new, %p
//
//===----------------------------------------------------------------------===//

#include "Mends.h"
#include "clang/adapter/Workarounds.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace clang;
using namespace clang::spirv;

/// Returns the insertions, the last one first, if \p Store only writes back
/// what it has just read beside them.
static SmallVector<llvm::InsertElementInst *>
findChangedLanes(llvm::StoreInst &Store) {
  SmallVector<llvm::InsertElementInst *> Changes;
  llvm::Value *Source = Store.getValueOperand();
  while (auto *Change = dyn_cast<llvm::InsertElementInst>(Source)) {
    Changes.push_back(Change);
    Source = Change->getOperand(0);
  }
  auto *Old = dyn_cast<llvm::LoadInst>(Source);
  if (Changes.empty() || !Old ||
      Old->getPointerOperand() != Store.getPointerOperand() ||
      Old->getParent() != Store.getParent() ||
      Old->getType()->isIntOrIntVectorTy(1))
    return {};
  bool IsStillThere = std::none_of(
      std::next(Old->getIterator()), Store.getIterator(),
      [](llvm::Instruction &Between) {
        return Between.mayWriteToMemory() && !isa<llvm::AssumeInst>(Between);
      });
  return IsStillThere ? Changes : decltype(Changes)();
}

static void storeChangedLanes(llvm::StoreInst &Store) {
  // A local variable is its lane's own, and stays whole for the optimizer.
  if (isa<llvm::AllocaInst>(
          llvm::getUnderlyingObject(Store.getPointerOperand())))
    return;
  SmallVector<llvm::InsertElementInst *> Changes = findChangedLanes(Store);
  if (Changes.empty())
    return;
  llvm::IRBuilder<> B(&Store);
  for (llvm::InsertElementInst *Change : llvm::reverse(Changes)) {
    llvm::Value *Number = Change->getOperand(1);
    B.CreateStore(Number,
                  B.CreateGEP(Number->getType(), Store.getPointerOperand(),
                              Change->getOperand(2)));
  }
  Store.eraseFromParent();
  llvm::RecursivelyDeleteTriviallyDeadInstructions(Changes.front());
}

void spirv::storeOnlyChangedLanes(CompilerInstance &Compiler) {
  mendBeforeOptimizing(Compiler, [](llvm::Module &M) {
    for (llvm::Function &F : M)
      for (llvm::Instruction &I : llvm::make_early_inc_range(instructions(F)))
        if (auto *Store = dyn_cast<llvm::StoreInst>(&I))
          storeChangedLanes(*Store);
  });
}
