//===- SPIRVJoinSwitchEdges.cpp -------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Intel's GPU compiler crashes where several cases of a switch lead straight to
// a phi. Here those cases get a block in between.
//
//===----------------------------------------------------------------------===//

#include "ControlFlow/SPIRVControlFlowSteps.h"
#include "Steps/SPIRVInvariants.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// For each block with a phi that several edges lead to: their numbers.
static MapVector<BasicBlock *, SmallVector<unsigned, 2>>
findRepeatedEdges(SwitchInst &Switch) {
  MapVector<BasicBlock *, SmallVector<unsigned, 2>> EdgesTo;
  for (auto [Index, To] : enumerate(successors(&Switch)))
    if (isa<PHINode>(To->front()))
      EdgesTo[To].push_back(Index);
  EdgesTo.remove_if([](const auto &Entry) { return Entry.second.size() == 1; });
  return EdgesTo;
}

static void joinEdges(SwitchInst &Switch) {
  BasicBlock *From = Switch.getParent();
  for (auto &[To, Edges] : findRepeatedEdges(Switch)) {
    BasicBlock *Between = BasicBlock::Create(
        To->getContext(), "", From->getParent(), From->getNextNode());
    BranchInst *Branch = BranchInst::Create(To, Between);
    Branch->copyMetadata(Switch, {LLVMContext::MD_dbg, LLVMContext::MD_loop});
    for (unsigned Index : Edges)
      Switch.setSuccessor(Index, Between);
    for (PHINode &Phi : To->phis()) {
      Phi.setIncomingBlock(Phi.getBasicBlockIndex(From), Between);
      Phi.removeIncomingValueIf(
          [&](unsigned Index) { return Phi.getIncomingBlock(Index) == From; });
    }
  }
}

static void joinSwitchEdges(ModuleContext &Ctx) {
  for (Function &F : Ctx.M)
    for (BasicBlock &BB : F)
      if (auto *Switch = dyn_cast<SwitchInst>(BB.getTerminator()))
        joinEdges(*Switch);
}

const Invariant SPIRV::JoinedSwitchEdges = {
    "a switch has one edge to each block that has a phi",
    [](ModuleContext &Ctx) {
      return hasNoInstruction(Ctx, [](Instruction &I) {
        return isa<SwitchInst>(I) &&
               !findRepeatedEdges(cast<SwitchInst>(I)).empty();
      });
    }};

const Step SPIRV::JoinSwitchEdges = {"spirv-join-switch-edges",
                                     "SPIRV join switch edges", joinSwitchEdges,
                                     /*Needs=*/{&PlainControlFlow},
                                     /*Leaves=*/{&JoinedSwitchEdges}};
