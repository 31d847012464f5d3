//===- Bindings.cpp -------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// DXC first reserves each binding that the source names. The other resources
// then take the first free number of their set, in the order of their
// declarations, whether they are used or not. The counter of an append or
// consume buffer comes right after its buffer. That of any other only exists if
// it is used, so the backend numbers those last.
//
// clang's IR knows an implicit binding by an id. The backend is told all
// numbers in !spirv.bindings, each as {set, binding} or {set, binding, id}.
//
//===----------------------------------------------------------------------===//

#include "Mends.h"
#include "VulkanAttributes.h"
#include "clang/AST/Expr.h"
#include "clang/AST/HLSLResource.h"
#include "clang/adapter/Workarounds.h"
#include <map>
#include <set>

using namespace clang;
using namespace clang::spirv;

/// Whether the host has to bind a counter with each resource of \p Class.
static bool alwaysCounts(const CXXRecordDecl &Class) {
  return Class.getName() == "AppendStructuredBuffer" ||
         Class.getName() == "ConsumeStructuredBuffer";
}

namespace {
/// What clang's IR calls the implicit bindings of one resource.
struct BindingIds {
  std::optional<unsigned> OfResource;
  std::optional<unsigned> OfCounter;
};
} // namespace

/// An array or a cbuffer has them in an attribute. Any other resource only has
/// them in the call that creates it, as the first and the last argument.
static BindingIds getIds(const Decl &Resource) {
  BindingIds Ids;
  hlsl::ResourceBindingAttrs Given(&Resource);
  if (Given.hasImplicitOrderID())
    Ids.OfResource = Given.getImplicitOrderID();
  if (Given.hasCounterImplicitOrderID())
    Ids.OfCounter = Given.getCounterImplicitOrderID();

  const auto *Variable = dyn_cast<VarDecl>(&Resource);
  const auto *Creation =
      Variable ? dyn_cast_if_present<CallExpr>(Variable->getInit()) : nullptr;
  if (!Creation || !Creation->getDirectCallee())
    return Ids;
  auto GetArgument = [&](unsigned Index) {
    return Creation->getArg(Index)
        ->EvaluateKnownConstInt(Resource.getASTContext())
        .getZExtValue();
  };
  std::string Name = Creation->getDirectCallee()->getNameAsString();
  if (StringRef(Name).starts_with("__createFromImplicitBinding"))
    Ids.OfResource = GetArgument(0);
  if (StringRef(Name).ends_with("BindingWithImplicitCounter"))
    Ids.OfCounter = GetArgument(Creation->getNumArgs() - 1);
  return Ids;
}

/// Returns the resources and constant buffers in the order of the source.
static SmallVector<const Decl *> findResources(ArrayRef<Decl *> Globals) {
  // Constants outside a cbuffer are gathered in one at the very end. It counts
  // as declared where the first of them is.
  llvm::DenseMap<const Decl *, const Decl *> GatheredIn;
  for (const Decl *Each : Globals)
    if (const auto *Buffer = dyn_cast<HLSLBufferDecl>(Each);
        Buffer && Buffer->isImplicit())
      for (const VarDecl *Constant : getConstants(*Buffer))
        GatheredIn[Constant] = Buffer;

  llvm::SetVector<const Decl *> Resources;
  for (const Decl *Each : Globals) {
    const auto *Variable = dyn_cast<VarDecl>(Each);
    const auto *Buffer = dyn_cast<HLSLBufferDecl>(Each);
    if (const Decl *Gathered = GatheredIn.lookup(Each))
      Resources.insert(Gathered);
    else if ((Variable && getResourceClass(*Variable)) ||
             (Buffer && !getConstants(*Buffer).empty()))
      Resources.insert(Each);
  }
  return Resources.takeVector();
}

void spirv::numberBindings(CompilerInstance &Compiler,
                           ArrayRef<Decl *> Globals) {
  SmallVector<const Decl *> Resources = findResources(Globals);
  std::vector<SmallVector<unsigned, 3>> Numbers;
  std::set<std::pair<unsigned, unsigned>> Taken;
  for (const Decl *Each : Resources) {
    hlsl::ResourceBindingAttrs Given(Each);
    unsigned Set = Given.getSpace();
    if (Given.isExplicit()) {
      Taken.insert({Set, Given.getSlot()});
      Numbers.push_back({Set, Given.getSlot()});
    }
    std::optional<uint64_t> Counter = getCounterBinding(*Each);
    if (std::optional<unsigned> Id = getIds(*Each).OfCounter; Counter && Id) {
      Taken.insert({Set, *Counter});
      Numbers.push_back({Set, unsigned(*Counter), *Id});
    }
  }

  std::map<unsigned, unsigned> FirstFreeOfSet;
  auto TakeFirstFree = [&](unsigned Set, unsigned Id) {
    unsigned &Binding = FirstFreeOfSet[Set];
    while (!Taken.insert({Set, Binding}).second)
      ++Binding;
    Numbers.push_back({Set, Binding, Id});
  };
  for (const Decl *Each : Resources) {
    hlsl::ResourceBindingAttrs Given(Each);
    BindingIds Ids = getIds(*Each);
    if (!Given.isExplicit() && Ids.OfResource)
      TakeFirstFree(Given.getSpace(), *Ids.OfResource);
    if (const auto *Variable = dyn_cast<VarDecl>(Each);
        Variable && alwaysCounts(*getResourceClass(*Variable)) &&
        Ids.OfCounter && !getCounterBinding(*Each))
      TakeFirstFree(Given.getSpace(), *Ids.OfCounter);
  }

  mendBeforeOptimizing(Compiler, [Numbers](llvm::Module &M) {
    for (ArrayRef<unsigned> Each : Numbers)
      M.getOrInsertNamedMetadata("spirv.bindings")
          ->addOperand(getNumbersNode(M.getContext(), Each));
  });
}
