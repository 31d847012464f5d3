//===- SPV_KHR_workgroup_memory_explicit_layout.cpp -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Module/SPIRVGlobalRegistry.h"
#include "Support/SPIRVShaderTypes.h"

using namespace llvm;
using namespace llvm::SPIRV;

static void requireForLocalBlock(GlobalRegistry &Registry,
                                 const GlobalVariable &Variable, Word) {
  TargetExtType *Block = findLocalBlock(Variable.getValueType());
  if (!Block)
    return;
  RequirementSet &Reqs = Registry.getRequirements();
  Reqs.add(Ability::LocalViews, "a view of local memory", Variable);
  auto RequireFor = [&](unsigned Width, Capability::Capability Cap) {
    if (containsType(Block->getTypeParameter(0), [&](Type *Part) {
          return Part->getScalarSizeInBits() == Width;
        }))
      Reqs.add(Cap, "a narrow view of local memory", Variable);
  };
  RequireFor(8, Capability::WorkgroupMemoryExplicitLayout8BitAccessKHR);
  RequireFor(16, Capability::WorkgroupMemoryExplicitLayout16BitAccessKHR);
}

SPIRV_PLUGIN(SPV_KHR_workgroup_memory_explicit_layout) = {
    [](ModuleContext &Ctx) {
      Ctx.Hooks.CheckVariable.push_back(requireForLocalBlock);
    }};
