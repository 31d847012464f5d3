//===- SPIRVUniformity.cpp ------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ControlFlow/SPIRVUniformity.h"
#include "Calls/SPIRVInstructionCall.h"
#include "Support/SPIRVMetadata.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;
using namespace llvm::SPIRV;

SmallVector<const CallInst *> SPIRV::findCalls(const Function &F) {
  SmallVector<const CallInst *> Calls;
  for (const User *U : F.users())
    if (const auto *Call = dyn_cast<CallInst>(U);
        Call && Call->getCalledFunction() == &F)
      Calls.push_back(Call);
  return Calls;
}

/// A branch decides on the blocks that follow one of its successors for sure,
/// up to where all of them meet.
void GroupUniformity::findDeciders(const Function &F) {
  PostDominatorTree Tree(const_cast<Function &>(F));
  for (const BasicBlock &BB : F)
    for (const BasicBlock *Successor : successors(&BB))
      for (const DomTreeNode *Node = Tree[Successor];
           Node != Tree[&BB]->getIDom() && Node->getBlock();
           Node = Node->getIDom())
        Deciders[Node->getBlock()].push_back(&BB);
}

void GroupUniformity::addBranch(const BasicBlock &BB) {
  Causes.insert(&BB);
  if (BB.getTerminator()->getNumSuccessors() > 1)
    Causes.insert(BB.getTerminator()->getOperand(0));
}

void GroupUniformity::followBlock(const BasicBlock &BB) {
  const Function &F = *BB.getParent();
  if (Analyzed.insert(&F).second) {
    findDeciders(F);
    for (const CallInst *Call : findCalls(F))
      Causes.insert(Call->getParent());
  }
  for (const BasicBlock *Decider : Deciders.lookup(&BB))
    addBranch(*Decider);
}

bool GroupUniformity::followArgument(const Argument &Parameter) {
  // Each work-item has a copy of its own, which it may change.
  if (Parameter.hasByValAttr() && !Parameter.onlyReadsMemory())
    return false;
  for (const CallInst *Call : findCalls(*Parameter.getParent()))
    Causes.insert(Call->getArgOperand(Parameter.getArgNo()));
  return true;
}

/// The address of private memory stands for its contents.
bool GroupUniformity::followVariable(const AllocaInst &Variable) {
  for (const User *U : Variable.users())
    if (const auto *Store = dyn_cast<StoreInst>(U)) {
      Causes.insert(Store->getValueOperand());
      Causes.insert(Store->getParent());
    }
  return isAllocaPromotable(&Variable);
}

bool GroupUniformity::followCall(const CallInst &Call) {
  const Function *Callee = Call.getCalledFunction();
  if (!Callee)
    return false;
  if (!Callee->isDeclaration()) {
    for (const BasicBlock &BB : *Callee)
      if (const auto *Return = dyn_cast<ReturnInst>(BB.getTerminator())) {
        Causes.insert(Return->getReturnValue());
        Causes.insert(&BB);
      }
    return true;
  }
  const InstrInfo *Instr = getBuiltinInstr(Call);
  if (Instr &&
      is_contained({OpGroupAll, OpGroupAny, OpGroupBroadcast}, Instr->Opcode)) {
    const auto *Reach = dyn_cast<ConstantInt>(Call.getArgOperand(0));
    return Reach && Reach->equalsInt(Scope::Workgroup);
  }
  Causes.insert(Call.arg_begin(), Call.arg_end());
  if (Instr)
    return Instr->Set == OpenCLStd || Instr->IsConversion;
  return Callee->getIntrinsicID() && !Callee->isTargetIntrinsic() &&
         Callee->doesNotAccessMemory();
}

bool GroupUniformity::follow(const Value &V) {
  if (const auto *BB = dyn_cast<BasicBlock>(&V)) {
    followBlock(*BB);
    return true;
  }
  if (const auto *Variable = dyn_cast<GlobalVariable>(&V)) {
    const EnumerantInfo *Info = findBuiltInVariable(Variable->getName());
    return !Info ||
           is_contained<Word>({BuiltIn::EnqueuedWorkgroupSize,
                               BuiltIn::GlobalOffset, BuiltIn::GlobalSize,
                               BuiltIn::NumSubgroups, BuiltIn::NumWorkgroups,
                               BuiltIn::SubgroupMaxSize, BuiltIn::WorkDim,
                               BuiltIn::WorkgroupId, BuiltIn::WorkgroupSize},
                              Info->Value);
  }
  if (const auto *Parameter = dyn_cast<Argument>(&V))
    return followArgument(*Parameter);
  if (const auto *Variable = dyn_cast<AllocaInst>(&V))
    return followVariable(*Variable);
  if (const auto *Call = dyn_cast<CallInst>(&V))
    return followCall(*Call);
  const auto *I = dyn_cast<Instruction>(&V);
  if (!I)
    return true;
  if (const auto *Phi = dyn_cast<PHINode>(I))
    for (const BasicBlock *From : Phi->blocks())
      addBranch(*From);
  Causes.insert(I->value_op_begin(), I->value_op_end());
  // Without a race, all read the same from one place in shared memory.
  return !I->isAtomic() && !I->isVolatile();
}

bool GroupUniformity::isReachedByAllOrNone(const BasicBlock &BB) {
  Causes.insert(&BB);
  for (; NumFollowed < Causes.size(); ++NumFollowed)
    if (!follow(*Causes[NumFollowed]))
      return false;
  return true;
}
