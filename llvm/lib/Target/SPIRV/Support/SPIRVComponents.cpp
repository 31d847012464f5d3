//===- SPIRVComponents.cpp - Find cycles in a graph -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVComponents.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include <deque>

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
struct ValueNode {
  const Value *V = nullptr;
  SmallVector<ValueNode *, 2> Edges = {};
};
} // namespace

template <> struct llvm::GraphTraits<ValueNode *> {
  using NodeRef = ValueNode *;
  using ChildIteratorType = NodeRef *;
  static NodeRef getEntryNode(NodeRef Node) { return Node; }
  static ChildIteratorType child_begin(NodeRef Node) {
    return Node->Edges.begin();
  }
  static ChildIteratorType child_end(NodeRef Node) { return Node->Edges.end(); }
};

void SPIRV::forEachComponent(
    ArrayRef<const Value *> Roots, EdgeFinder FindEdges,
    function_ref<void(ArrayRef<const Value *>, bool HasCycle)> Visit) {
  // The first node stands for no value, and has an edge to each root.
  std::deque<ValueNode> Nodes(1);
  DenseMap<const Value *, ValueNode *> NodeOf;
  SmallVector<const Value *> Values(Roots);
  for (size_t Next = 0; Next < Nodes.size(); ++Next) {
    if (Next)
      FindEdges(*Nodes[Next].V, Values);
    for (const Value *To : Values) {
      ValueNode *&Node = NodeOf[To];
      if (!Node)
        Node = &Nodes.emplace_back(ValueNode{To});
      Nodes[Next].Edges.push_back(Node);
    }
    Values.clear();
  }
  for (auto Component = scc_begin(&Nodes.front()); Component->front()->V;
       ++Component) {
    for (const ValueNode *Node : *Component)
      Values.push_back(Node->V);
    Visit(Values, Component.hasCycle());
    Values.clear();
  }
}

void SPIRV::findConstantEdges(const Value &From,
                              SmallVectorImpl<const Value *> &Edges) {
  copy_if(cast<Constant>(From).operand_values(), std::back_inserter(Edges),
          IsaPred<GlobalVariable, ConstantExpr, ConstantAggregate>);
}

DenseSet<const Value *> SPIRV::findBlocksInCycles(const Function &F) {
  DenseSet<const Value *> Blocks;
  for (auto Component = scc_begin(&F); !Component.isAtEnd(); ++Component)
    if (Component.hasCycle())
      Blocks.insert(Component->begin(), Component->end());
  return Blocks;
}

SmallVector<const Function *> SPIRV::findRecursions(const Module &M) {
  SmallVector<const Value *> Called;
  for (const Function &F : M)
    if (!F.isDeclaration() && !F.use_empty())
      Called.push_back(&F);
  // The edges go to the callers, which takes no walk over all instructions.
  auto FindCallers = [](const Value &F,
                        SmallVectorImpl<const Value *> &Callers) {
    for (const Use &U : F.uses())
      if (auto *Call = dyn_cast<CallBase>(U.getUser());
          Call && Call->isCallee(&U))
        Callers.push_back(Call->getFunction());
  };
  SmallVector<const Function *> Found;
  forEachComponent(Called, FindCallers,
                   [&](ArrayRef<const Value *> Functions, bool HasCycle) {
                     if (HasCycle)
                       Found.push_back(cast<Function>(Functions.back()));
                   });
  return Found;
}
