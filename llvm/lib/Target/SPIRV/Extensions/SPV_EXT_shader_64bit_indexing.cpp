//===- SPV_EXT_shader_64bit_indexing.cpp ----------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Module/SPIRVGlobalRegistry.h"
#include "Support/SPIRVMetadata.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;
using namespace llvm::SPIRV;

static void requireForWideIndex(RequirementSet &Reqs, const InstrInfo &Instr,
                                const CallBase &Call) {
  if (Instr.Opcode == OpAccessChain &&
      Call.getType()->getPointerAddressSpace() == StorageBufferSpace &&
      any_of(Call.args(),
             [](Value *V) { return V->getType()->isIntegerTy(64); }))
    Reqs.add(Ability::WideIndices, "an index of 64 bits", Call);
}

static void addIndexingMode(GlobalRegistry &Registry,
                            SmallVectorImpl<const MDNode *> &Modes) {
  if (is_contained(Registry.getRequirements().getCapabilities(),
                   Capability::Shader64BitIndexingEXT))
    addPlainMode(Modes, ExecutionMode::Shader64BitIndexingEXT,
                 Registry.getModule().getContext());
}

SPIRV_PLUGIN(SPV_EXT_shader_64bit_indexing) = {[](ModuleContext &Ctx) {
  if (!Ctx.Target.has(Ability::WideIndices))
    return;
  Ctx.Hooks.RequireForCall.push_back(requireForWideIndex);
  Ctx.Hooks.FinishModes.push_back(addIndexingMode);
}};
