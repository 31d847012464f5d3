//===- SPIRVMakeReducible.cpp ---------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A loop of SPIR-V has one header. So every edge to an entry of a cycle that
// has several notes where it wants to go, and leads to a new header that goes
// there:
//
//   entry: br %a, %b           entry: br (way = 0), (way = 1)
//   a: br %b             =>    header: switch way, %a, %b
//   b: br %a, %exit            a: way = 1; br %header
//                              b: br (way = 0; br %header), %exit
//
// What is left of the cycle without its entries may have cycles of its own, so
// this is repeated. LLVM's FixIrreducible takes no switches, and in LLVM 22 it
// leaves some of those inner cycles as they are.
//
//===----------------------------------------------------------------------===//

#include "ControlFlow/SPIRVMakeReducible.h"
#include "llvm/IR/CycleInfo.h"

using namespace llvm;
using namespace llvm::SPIRV;

static void addHeader(const Cycle &Tangle, AllocaInst &Way) {
  Function &F = *Way.getFunction();
  auto *Header = BasicBlock::Create(F.getContext(), "", &F);
  IRBuilder<> B(F.getContext());
  SmallVector<BasicBlock *> Entries(Tangle.entries());
  for (auto [Index, Entry] : enumerate(Entries))
    for (BasicBlock *From :
         SmallSetVector<BasicBlock *, 4>(pred_begin(Entry), pred_end(Entry))) {
      B.SetInsertPoint(BasicBlock::Create(F.getContext(), "", &F));
      B.CreateStore(B.getInt32(Index), &Way);
      B.CreateBr(Header);
      From->getTerminator()->replaceSuccessorWith(Entry, B.GetInsertBlock());
    }
  B.SetInsertPoint(Header);
  SwitchInst *Switch =
      B.CreateSwitch(B.CreateLoad(B.getInt32Ty(), &Way), Entries.front());
  for (auto [Index, Entry] : drop_begin(enumerate(Entries)))
    Switch->addCase(B.getInt32(Index), Entry);
}

AllocaInst *SPIRV::makeReducible(Function &F) {
  AllocaInst *Way = nullptr;
  for (bool Changed = true; std::exchange(Changed, false);) {
    CycleInfo Cycles;
    Cycles.compute(F);
    for (SmallVector<const Cycle *> Left(Cycles.toplevel_cycles());
         !Left.empty();) {
      const Cycle *Each = Left.pop_back_val();
      if (Each->isReducible()) {
        append_range(Left, Each->children());
        continue;
      }
      if (!Way) {
        IRBuilder<> B(&F.front(), F.front().begin());
        Way = B.CreateAlloca(B.getInt32Ty());
      }
      addHeader(*Each, *Way);
      Changed = true;
    }
  }
  return Way;
}
