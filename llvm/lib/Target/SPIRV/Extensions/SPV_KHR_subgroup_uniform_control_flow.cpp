//===- SPV_KHR_subgroup_uniform_control_flow.cpp --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Module/SPIRVGlobalRegistry.h"
#include "Support/SPIRVMetadata.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Only an operation on a subgroup can tell whether its lanes have met.
static void addUniformFlowMode(GlobalRegistry &Registry,
                               SmallVectorImpl<const MDNode *> &Modes) {
  if (any_of(Registry.getRequirements().getCapabilities(), [](Word Cap) {
        return lookupEnumerant(CapabilityOperand, Cap)
            ->Name.starts_with("GroupNonUniform");
      }))
    addPlainMode(Modes, ExecutionMode::SubgroupUniformControlFlowKHR,
                 Registry.getModule().getContext());
}

SPIRV_PLUGIN(SPV_KHR_subgroup_uniform_control_flow) = {[](ModuleContext &Ctx) {
  if (Ctx.Target.has(Extension::SPV_KHR_subgroup_uniform_control_flow))
    Ctx.Hooks.FinishModes.push_back(addUniformFlowMode);
}};
