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

static void joinEdges(SwitchInst &Switch) {
  BasicBlock *From = Switch.getParent();
  MapVector<BasicBlock *, SmallVector<unsigned, 2>> EdgesTo;
  for (auto [Index, To] : enumerate(successors(From)))
    if (isa<PHINode>(To->front()))
      EdgesTo[To].push_back(Index);
  for (auto &[To, Edges] : EdgesTo) {
    if (Edges.size() == 1)
      continue;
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

const Step SPIRV::JoinSwitchEdges = {
    "spirv-join-switch-edges", "SPIRV join switch edges", joinSwitchEdges,
    /*Needs=*/{&PlainControlFlow}, /*Leaves=*/{}};
