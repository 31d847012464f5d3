//===- SPIRVBuildIf.cpp - Conditional code --------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVBuildIf.h"

using namespace llvm;
using namespace llvm::SPIRV;

void SPIRV::buildWithBranches(IRBuilderBase &B, function_ref<void()> Build) {
  Instruction *Position = &*B.GetInsertPoint();
  BasicBlock *Head = Position->getParent();
  BasicBlock *Tail = Head->splitBasicBlock(Position);
  Head->getTerminator()->eraseFromParent();
  B.SetInsertPoint(Head);
  Build();
  B.CreateBr(Tail);
  B.SetInsertPoint(Position);
}

Value *SPIRV::buildIf(IRBuilderBase &B, Value *Condition, Value *Otherwise,
                      function_ref<Value *()> Build) {
  if (auto *Known = dyn_cast<Constant>(Condition))
    return Known->isOneValue() ? Build() : Otherwise;
  BasicBlock *Head = B.GetInsertBlock(), *Next = Head->getNextNode();
  auto *Then = BasicBlock::Create(B.getContext(), "", Head->getParent(), Next);
  auto *Join = BasicBlock::Create(B.getContext(), "", Head->getParent(), Next);
  B.CreateCondBr(Condition, Then, Join);
  B.SetInsertPoint(Then);
  Value *V = Build();
  B.CreateBr(Join);
  B.SetInsertPoint(Join);
  if (!Otherwise)
    return nullptr;
  PHINode *Phi = B.CreatePHI(V->getType(), 2);
  Phi->addIncoming(V, Then);
  Phi->addIncoming(Otherwise, Head);
  return Phi;
}
