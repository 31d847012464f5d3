//===- SPIRVLocalViews.cpp ------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Vulkan/Memory/SPIRVLocalViews.h"
#include "Support/SPIRVShaderTypes.h"
#include "Support/SPIRVVariables.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Nothing could be placed after an argument, whose length is not yet known.
LocalLayout::LocalLayout(ModuleContext &Ctx)
    : IsExplicit(Ctx.Env.HostsKernels && Ctx.Target.has(Ability::LocalViews) &&
                 none_of(Ctx.M.globals(), [](const GlobalVariable &Variable) {
                   return SizedArray::get(Variable.getValueType());
                 })) {}

Word LocalLayout::place(const GlobalVariable &Variable) {
  // That of a vector of four doubles.
  constexpr uint64_t WidestAlignment = 32;
  SmallVector<const Function *> Users = findUsingFunctions(Variable);
  uint64_t Offset = 0;
  for (const Function *F : Users)
    Offset = std::max(Offset, alignTo(Ends[F], WidestAlignment));
  for (const Function *F : Users)
    Ends[F] = Offset + Variable.getDataLayout().getTypeAllocSize(
                           Variable.getValueType());
  return Offset;
}
