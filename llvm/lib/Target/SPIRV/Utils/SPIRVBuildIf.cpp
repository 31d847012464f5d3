//===- SPIRVBuildIf.cpp ---------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Utils/SPIRVBuildIf.h"

using namespace llvm;
using namespace llvm::SPIRV;

static std::pair<BasicBlock *, BasicBlock *>
createTwoBlocksAfter(BasicBlock &Head) {
  BasicBlock *Next = Head.getNextNode();
  return {BasicBlock::Create(Head.getContext(), "", Head.getParent(), Next),
          BasicBlock::Create(Head.getContext(), "", Head.getParent(), Next)};
}

void SPIRV::buildWithBranches(IRBuilderBase &B, function_ref<void()> Build) {
  if (B.GetInsertPoint() == B.GetInsertBlock()->end())
    return Build();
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
  BasicBlock *Head = B.GetInsertBlock();
  auto [Then, Join] = createTwoBlocksAfter(*Head);
  B.CreateCondBr(Condition, Then, Join);
  B.SetInsertPoint(Then);
  Value *V = Build();
  Then = B.CreateBr(Join)->getParent();
  B.SetInsertPoint(Join);
  if (!Otherwise)
    return nullptr;
  PHINode *Phi = B.CreatePHI(V->getType(), 2);
  Phi->addIncoming(V, Then);
  Phi->addIncoming(Otherwise, Head);
  return Phi;
}

void SPIRV::buildLoop(IRBuilderBase &B, Value *Count,
                      function_ref<void(Value *)> Build) {
  buildWithBranches(B, [&] {
    BasicBlock *Head = B.GetInsertBlock();
    auto [Body, Exit] = createTwoBlocksAfter(*Head);
    B.CreateCondBr(B.CreateIsNotNull(Count), Body, Exit);
    B.SetInsertPoint(Body);
    PHINode *Index = B.CreatePHI(Count->getType(), 2);
    Build(Index);
    Value *Following =
        B.CreateAdd(Index, ConstantInt::get(Count->getType(), 1));
    Index->addIncoming(Constant::getNullValue(Count->getType()), Head);
    Index->addIncoming(Following, B.GetInsertBlock());
    B.CreateCondBr(B.CreateICmpULT(Following, Count), Body, Exit);
    B.SetInsertPoint(Exit);
  });
}

void SPIRV::buildRepeat(
    IRBuilderBase &B, Value *First,
    function_ref<std::pair<Value *, Value *>(Value *)> Build) {
  buildWithBranches(B, [&] {
    BasicBlock *Head = B.GetInsertBlock();
    auto [Body, Exit] = createTwoBlocksAfter(*Head);
    B.CreateBr(Body);
    B.SetInsertPoint(Body);
    PHINode *Current = B.CreatePHI(First->getType(), 2);
    auto [IsDone, Following] = Build(Current);
    Current->addIncoming(First, Head);
    Current->addIncoming(Following, B.GetInsertBlock());
    B.CreateCondBr(IsDone, Exit, Body);
    B.SetInsertPoint(Exit);
  });
}
