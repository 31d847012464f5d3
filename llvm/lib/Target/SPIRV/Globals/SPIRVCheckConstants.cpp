//===- SPIRVCheckConstants.cpp --------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Constants share their parts, so a few bytes of bitcode can be one that is
// nested a million deep, or that has 2^40 members. The later passes recurse
// into constants, and rely on these limits.
//
//===----------------------------------------------------------------------===//

#include "Globals/SPIRVPrepareGlobals.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
struct ConstantExtent {
  unsigned Depth = 0;
  /// A part counts each time that it occurs.
  uint64_t Parts = 1;
};
} // namespace

static constexpr uint64_t MaxConstantParts = 4 * MaxIds;

static ConstantExtent measure(const Value *V, unsigned Level,
                              DenseMap<const Value *, ConstantExtent> &Known) {
  if (!isa<ConstantExpr, ConstantAggregate>(V))
    return {};
  if (Level > MaxRecursion)
    return {Level, 1};
  if (auto Found = Known.find(V); Found != Known.end())
    return Found->second;
  ConstantExtent Whole;
  for (const Value *Operand : cast<Constant>(V)->operand_values()) {
    ConstantExtent Part = measure(Operand, Level + 1, Known);
    Whole = {std::max(Whole.Depth, Part.Depth + 1),
             SaturatingAdd(Whole.Parts, Part.Parts)};
  }
  return Known[V] = Whole;
}

SmallVector<Function *> SPIRV::checkConstants(ModuleContext &Ctx) {
  bool HasCompound = false;
  DenseMap<const Value *, ConstantExtent> Known;
  auto Check = [&](const auto &Holder) {
    prefetchBeyond(Holder);
    for (const Value *V : Holder.operand_values()) {
      if (!isa<ConstantExpr, ConstantAggregate>(V) || Ctx.hasErrors())
        continue;
      ConstantExtent Extent = measure(V, 0, Known);
      HasCompound = true;
      if (Extent.Depth > MaxRecursion)
        Ctx.error(Holder, "a constant is nested deeper than the limit of " +
                              Twine(MaxRecursion));
      else if (Extent.Parts > MaxConstantParts)
        Ctx.error(Holder, "a constant has more parts than the limit of " +
                              Twine(MaxConstantParts));
    }
  };
  for_each(Ctx.M.globals(), Check);
  SmallVector<Function *> Users;
  for (Function &F : Ctx.M) {
    HasCompound = false;
    for_each(instructions(F), Check);
    if (HasCompound)
      Users.push_back(&F);
  }
  return Users;
}
