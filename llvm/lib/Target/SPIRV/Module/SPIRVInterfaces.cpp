//===- SPIRVInterfaces.cpp - What entry points reach ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A function reaches a variable through calls, constants and initializers. A
// walk from each variable would be slow for a long chain of calls with a
// variable in each, and a walk from each kernel for many kernels that share
// such a chain. So the graph is first cut down to what leads to a variable, and
// a node that only leads to one other is merged with it:
//
//   k1 -> f -> g -> h -> @v          k1 -> @v
//   k2 -> f, k2 -> @w          =>    k2 -> @v, k2 -> @w
//
//===----------------------------------------------------------------------===//

#include "Module/SPIRVInterfaces.h"
#include "Support/SPIRVComponents.h"
#include "Support/SPIRVMetadata.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Instruction.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
/// A cycle of the graph, or one value, with the chains that lead only to it.
struct ReachNode {
  SmallVector<unsigned, 1> Variables;
  SmallVector<unsigned, 2> Successors;
};
} // namespace

using UseGraph = DenseMap<const Value *, SmallVector<const Value *, 2>>;

static UseGraph findWaysTo(ArrayRef<const Value *> Variables) {
  UseGraph Graph;
  SetVector<const Value *> Reached(Variables.begin(), Variables.end());
  for (size_t Next = 0; Next < Reached.size(); ++Next)
    for (const Value *U : Reached[Next]->users()) {
      if (const auto *I = dyn_cast<Instruction>(U))
        U = I->getFunction();
      auto &Edges = Graph[U];
      if (Edges.empty() || Edges.back() != Reached[Next])
        Edges.push_back(Reached[Next]);
      Reached.insert(U);
    }
  return Graph;
}

Interfaces SPIRV::findInterfaces(const Module &M,
                                 ArrayRef<const Value *> Variables) {
  UseGraph Graph = findWaysTo(Variables);
  DenseMap<const Value *, unsigned> IndexOf;
  DenseMap<const Value *, unsigned> NodeOf;
  for (auto [Index, Variable] : enumerate(Variables))
    IndexOf[Variable] = Index;
  SmallVector<const Value *> Kernels;
  for (const Function &F : M)
    if (isEntryPoint(F) && Graph.contains(&F))
      Kernels.push_back(&F);

  SmallVector<ReachNode, 0> Nodes;
  forEachComponent(
      Kernels,
      [&](const Value &From, SmallVectorImpl<const Value *> &Edges) {
        append_range(Edges, Graph[&From]);
      },
      [&](ArrayRef<const Value *> Component, bool) {
        ReachNode Node;
        for (const Value *V : Component) {
          if (auto Own = IndexOf.find(V); Own != IndexOf.end())
            Node.Variables.push_back(Own->second);
          for (const Value *To : Graph[V])
            if (auto Earlier = NodeOf.find(To); Earlier != NodeOf.end())
              Node.Successors.push_back(Earlier->second);
        }
        bool IsLink = Node.Variables.empty() && all_equal(Node.Successors);
        for (const Value *V : Component)
          NodeOf[V] = IsLink ? Node.Successors.front() : Nodes.size();
        if (!IsLink)
          Nodes.push_back(std::move(Node));
      });

  Interfaces Result;
  for (const Value *Kernel : Kernels) {
    auto &Interface = Result[cast<Function>(Kernel)];
    SmallSetVector<unsigned, 16> Reached;
    Reached.insert(NodeOf.at(Kernel));
    for (size_t Next = 0; Next < Reached.size(); ++Next) {
      const ReachNode &Node = Nodes[Reached[Next]];
      append_range(Interface, Node.Variables);
      Reached.insert(Node.Successors.begin(), Node.Successors.end());
    }
    sort(Interface);
  }
  return Result;
}
