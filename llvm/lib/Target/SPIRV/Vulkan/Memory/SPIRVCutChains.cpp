//===- SPIRVCutChains.cpp -------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each access adds up all steps from its base, so the accesses along a chain of
// steps would take quadratic time and room. Now and then, such a chain gets a
// select that has no choice. That is a new base, whose place is computed once:
//
//   %p9 = getelementptr %p8, %i     =>     %base = select true, %p8, poison
//                                          %p9 = getelementptr %base, %i
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVMetadata.h"
#include "Vulkan/Memory/SPIRVSimplifyPointers.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Behind a base an object loses its type, so these leave room for all the ways
/// into a nest of arrays and structs.
static constexpr unsigned MaxSteps = 32, MaxIndicesOfChain = 8;

namespace {
struct Chain {
  unsigned Steps = 0, Indices = 0;
  /// What continues the chain from here, if it has been cut.
  Instruction *Base = nullptr;
};
} // namespace

static void cutChains(Function &F) {
  DenseMap<Value *, Chain> Chains;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : *Block) {
      if (!isa<GetElementPtrInst, AddrSpaceCastInst, FreezeInst>(I) ||
          !I.getType()->isPointerTy())
        continue;
      Value *From = I.getOperand(0);
      auto Found = Chains.find(From);
      Chain Own = Found == Chains.end() ? Chain() : Found->second;
      if (Own.Steps >= MaxSteps || Own.Indices >= MaxIndicesOfChain) {
        if (!Own.Base)
          Found->second.Base = SelectInst::Create(
              ConstantInt::getTrue(F.getContext()), From,
              PoisonValue::get(From->getType()), "",
              std::next(cast<Instruction>(From)->getIterator()));
        I.setOperand(0, Found->second.Base);
        Own = {};
      }
      ++Own.Steps;
      Own.Indices += count_if(drop_begin(I.operand_values()),
                              [](Value *V) { return !isa<Constant>(V); });
      Chains[&I] = Own;
    }
}

void SPIRV::cutLongChains(ModuleContext &Ctx) {
  // A library has parameters left, among which Vulkan cannot choose.
  if (none_of(Ctx.M, isEntryPoint))
    return;
  for (Function &F : Ctx.M)
    if (!F.isDeclaration())
      cutChains(F);
}
