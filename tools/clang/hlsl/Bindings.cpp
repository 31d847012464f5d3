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
#include "Notes.h"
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

/// Returns the letter of the registers that \p Resource would have in DirectX.
static char getRegisterKind(const Decl &Resource) {
  if (const auto *Buffer = dyn_cast<HLSLBufferDecl>(&Resource))
    return Buffer->isCBuffer() ? 'b' : 't';
  QualType Handle =
      getResourceClass(cast<VarDecl>(Resource))->field_begin()->getType();
  // In the order of the classes: SRV, UAV, CBuffer and Sampler.
  return "tubs"[llvm::to_underlying(
      Handle->castAs<HLSLAttributedResourceType>()->getAttrs().ResourceClass)];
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

BindingMap spirv::numberBindings(CompilerInstance &Compiler,
                                 ArrayRef<Decl *> Globals,
                                 const ShaderOptions &Options) {
  BindingMap Bindings;
  SmallVector<const Decl *> Resources = findResources(Globals);
  std::vector<SmallVector<unsigned, 3>> Numbers;
  std::set<std::pair<unsigned, unsigned>> Taken;
  for (const Decl *Each : Resources) {
    hlsl::ResourceBindingAttrs Given(Each);
    unsigned Set = Given.getSpace();
    if (Given.isExplicit())
      Bindings[Each] = {Set, Given.getSlot()};
    if (Each->isImplicit())
      for (ArrayRef<StringRef> Values : Options.getAll("fvk-bind-globals")) {
        llvm::to_integer(Values[0], Bindings[Each].second, 10);
        llvm::to_integer(Values[1], Bindings[Each].first, 10);
      }
    if (auto Found = Bindings.find(Each); Found != Bindings.end()) {
      Taken.insert(Found->second);
      Numbers.push_back({Found->second.first, Found->second.second});
    }
    std::optional<unsigned> Counter = findNumberNote(*Each, "counter_binding");
    if (std::optional<unsigned> Id = getIds(*Each).OfCounter; Counter && Id) {
      Taken.insert({Set, *Counter});
      Numbers.push_back({Set, *Counter, *Id});
    }
  }

  // By the set, and the number from which it is searched.
  std::map<std::pair<unsigned, unsigned>, unsigned> FirstFree;
  auto TakeFirstFree = [&](unsigned Set, unsigned Least, unsigned Id) {
    unsigned &Binding =
        FirstFree.try_emplace({Set, Least}, Least).first->second;
    while (!Taken.insert({Set, Binding}).second)
      ++Binding;
    Numbers.push_back({Set, Binding, Id});
    return std::pair(Set, Binding);
  };
  for (const Decl *Each : Resources) {
    hlsl::ResourceBindingAttrs Given(Each);
    BindingIds Ids = getIds(*Each);
    unsigned Least =
        Options.has("fvk-auto-shift-bindings")
            ? Options.getShift(getRegisterKind(*Each), Given.getSpace())
            : 0;
    if (!Bindings.contains(Each) && Ids.OfResource)
      Bindings[Each] = TakeFirstFree(Given.getSpace(), Least, *Ids.OfResource);
    if (const auto *Variable = dyn_cast<VarDecl>(Each);
        Variable && alwaysCounts(*getResourceClass(*Variable)) &&
        Ids.OfCounter && !findNote(*Each, "counter_binding"))
      TakeFirstFree(Given.getSpace(), Least, *Ids.OfCounter);
  }

  mendBeforeOptimizing(Compiler, [Numbers](llvm::Module &M) {
    for (ArrayRef<unsigned> Each : Numbers)
      M.getOrInsertNamedMetadata("spirv.bindings")
          ->addOperand(getNumbersNode(M.getContext(), Each));
  });
  return Bindings;
}
