//===- SPIRVMakeReducible.cpp ---------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A loop of SPIR-V has one header. Without the edges back to such headers, what
// is still a cycle is a tangle. Every edge to an entry of a tangle notes where
// it wants to go, and leads to a new header that goes there:
//
//   entry: br %a, %b           entry: br (way = 0), (way = 1)
//   a: br %b             =>    header: switch way, %a, %b
//   b: br %a, %exit            a: way = 1; br %header
//                              b: br (way = 0; br %header), %exit
//
// A block counts as an entry too if an edge goes back to it, or if paths from
// two entries meet in it. So one flat switch undoes the whole tangle, however
// many cycles it has. LLVM's FixIrreducible takes no switches, and nests a loop
// for each cycle.
//
//===----------------------------------------------------------------------===//

#include "ControlFlow/SPIRVMakeReducible.h"
#include "Support/SPIRVComponents.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
class Untangler {
public:
  Untangler(Function &F, SmallVectorImpl<AllocaInst *> &Variables);
  /// Returns whether there was a tangle.
  bool run();

private:
  using Blocks = SmallVector<BasicBlock *>;
  bool isBackEdge(const BasicBlock *From, const BasicBlock *To) const {
    return Tree.dominates(To, From);
  }
  Blocks findEntries(ArrayRef<const Value *> Tangle) const;
  AllocaInst *createVariable(Type *Ty);
  void addHeader(ArrayRef<BasicBlock *> Entries);

  Function &F;
  SmallVectorImpl<AllocaInst *> &Variables;
  DominatorTree Tree;
  /// In the order of the flow.
  DenseMap<const BasicBlock *, unsigned> Positions;
};
} // namespace

Untangler::Untangler(Function &F, SmallVectorImpl<AllocaInst *> &Variables)
    : F(F), Variables(Variables), Tree(F) {
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
    Positions.insert({Block, Positions.size()});
}

Untangler::Blocks Untangler::findEntries(ArrayRef<const Value *> Tangle) const {
  Blocks Ordered;
  for (const Value *Each : Tangle)
    Ordered.push_back(cast<BasicBlock>(const_cast<Value *>(Each)));
  sort(Ordered, [&](BasicBlock *Left, BasicBlock *Right) {
    return Positions.at(Left) < Positions.at(Right);
  });
  Blocks Entries;
  DenseMap<BasicBlock *, BasicBlock *> EntryOf;
  for (BasicBlock *Block : Ordered) {
    // Null stands for a block outside, or for one that comes later.
    SmallPtrSet<BasicBlock *, 2> Sources;
    for (BasicBlock *From : predecessors(Block))
      if (!isBackEdge(From, Block))
        Sources.insert(EntryOf.lookup(From));
    if (Sources.size() > 1 || Sources.contains(nullptr))
      Entries.push_back(EntryOf[Block] = Block);
    else
      EntryOf[Block] = *Sources.begin();
  }
  return Entries;
}

AllocaInst *Untangler::createVariable(Type *Ty) {
  IRBuilder<> B(&F.front(), F.front().begin());
  return Variables.emplace_back(B.CreateAlloca(Ty));
}

/// The values of the entries' phis go through the header as well. Only those of
/// one entry are on their way at a time, so all entries share their variables.
void Untangler::addHeader(ArrayRef<BasicBlock *> Entries) {
  IRBuilder<> B(BasicBlock::Create(F.getContext(), "", &F));
  BasicBlock *Header = B.GetInsertBlock();
  AllocaInst *Way = createVariable(B.getInt32Ty());
  DenseMap<Type *, SmallVector<LoadInst *>> Carried;
  for (auto [Index, Entry] : enumerate(Entries)) {
    SmallDenseMap<BasicBlock *, StoreInst *> Edges;
    for (BasicBlock *From : to_vector(predecessors(Entry))) {
      if (isBackEdge(From, Entry) || Edges.contains(From))
        continue;
      IRBuilder<> OnEdge(BasicBlock::Create(F.getContext(), "", &F));
      Edges[From] = OnEdge.CreateStore(B.getInt32(Index), Way);
      OnEdge.CreateBr(Header);
      From->getTerminator()->replaceSuccessorWith(Entry,
                                                  OnEdge.GetInsertBlock());
    }
    SmallDenseMap<Type *, unsigned> NumUsed;
    for (PHINode &Phi : Entry->phis()) {
      Type *Ty = Phi.getType();
      if (NumUsed[Ty] == Carried[Ty].size())
        Carried[Ty].push_back(B.CreateLoad(Ty, createVariable(Ty)));
      LoadInst *Arrived = Carried[Ty][NumUsed[Ty]++];
      for (auto [Given, From] : zip(Phi.incoming_values(), Phi.blocks()))
        if (StoreInst *Edge = Edges.lookup(From))
          IRBuilder<>(Edge).CreateStore(Given, Arrived->getPointerOperand());
      Phi.removeIncomingValueIf(
          [&](unsigned Each) {
            return Edges.contains(Phi.getIncomingBlock(Each));
          },
          /*DeletePHIIfEmpty=*/false);
      Phi.addIncoming(Arrived, Header);
    }
  }
  SwitchInst *Switch =
      B.CreateSwitch(B.CreateLoad(B.getInt32Ty(), Way), Entries.front());
  for (auto [Index, Entry] : drop_begin(enumerate(Entries)))
    Switch->addCase(B.getInt32(Index), Entry);
}

bool Untangler::run() {
  SmallVector<Blocks> Tangles;
  forEachComponent(
      &F.front(),
      [&](const Value &From, SmallVectorImpl<const Value *> &Edges) {
        for (const BasicBlock *To : successors(&cast<BasicBlock>(From)))
          if (!isBackEdge(&cast<BasicBlock>(From), To))
            Edges.push_back(To);
      },
      [&](ArrayRef<const Value *> Component, bool HasCycle) {
        if (HasCycle)
          Tangles.push_back(findEntries(Component));
      });
  for (ArrayRef<BasicBlock *> Entries : Tangles)
    addHeader(Entries);
  return !Tangles.empty();
}

/// An entry in the middle of a loop makes that a tangle, for the next round.
SmallVector<AllocaInst *> SPIRV::makeReducible(Function &F) {
  SmallVector<AllocaInst *> Variables;
  while (Untangler(F, Variables).run())
    ;
  return Variables;
}
