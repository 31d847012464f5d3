//===- SPIRVCheckStructure.cpp --------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Tests two of SPIR-V's rules, which unstructured IR breaks at its first choice
// or loop. An edge back leads to the header of a loop. And a block that is no
// header has at most one successor that is not the end of a construct.
//
//===----------------------------------------------------------------------===//

#include "ControlFlow/SPIRVCheckStructure.h"
#include "Calls/SPIRVInstructionCall.h"
#include "Steps/SPIRVInvariants.h"
#include "llvm/Analysis/CFG.h"

using namespace llvm;
using namespace llvm::SPIRV;

bool SPIRV::needsStructure(const Function &F) {
  return F.size() > 1 && all_of(F, [](const BasicBlock &Block) {
           return isa<BranchInst, SwitchInst, ReturnInst, UnreachableInst>(
               Block.getTerminator());
         });
}

CallInst *SPIRV::findMerge(BasicBlock &Block) {
  Instruction *Last = Block.getTerminator()->getPrevNode();
  const InstrInfo *Instr = Last ? getBuiltinInstr(*Last) : nullptr;
  bool IsMerge =
      Instr && is_contained({OpLoopMerge, OpSelectionMerge}, Instr->Opcode);
  return IsMerge ? cast<CallInst>(Last) : nullptr;
}

static bool isStructured(Function &F) {
  SmallPtrSet<const BasicBlock *, 16> Ends;
  SmallPtrSet<const BasicBlock *, 8> LoopHeaders;
  for (BasicBlock &Block : F) {
    CallInst *Merge = findMerge(Block);
    if (!Merge)
      continue;
    if (getBuiltinInstr(*Merge)->Opcode == OpLoopMerge)
      LoopHeaders.insert(&Block);
    for (Value *Operand : Merge->args())
      if (const auto *Named = dyn_cast<BlockAddress>(Operand))
        Ends.insert(Named->getBasicBlock());
  }
  SmallVector<std::pair<const BasicBlock *, const BasicBlock *>> BackEdges;
  FindFunctionBackedges(F, BackEdges);
  for (auto [Latch, Header] : BackEdges)
    if (!LoopHeaders.contains(Header))
      return false;
  return all_of(F, [&](BasicBlock &Block) {
    return findMerge(Block) ||
           count_if(successors(&Block), [&](BasicBlock *Next) {
             return !Ends.contains(Next);
           }) <= 1;
  });
}

const Invariant SPIRV::StructuredControlFlow = {
    "control flow is structured: each selection and each loop names its merge "
    "block",
    [](ModuleContext &Ctx) {
      return all_of(Ctx.M, [](Function &F) {
        return !needsStructure(F) || isStructured(F);
      });
    }};
