//===- SPV_INTEL_long_composites.cpp --------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVContext.h"

using namespace llvm;
using namespace llvm::SPIRV;

static std::optional<unsigned> findContinuation(unsigned Opcode) {
  const InstrInfo *Next =
      findInstr((getInstr(Opcode).Name + "ContinuedINTEL").str());
  return Next ? std::optional(Next->Opcode) : std::nullopt;
}

SPIRV_PLUGIN(SPV_INTEL_long_composites) = {[](ModuleContext &Ctx) {
  if (!Ctx.Target.has(Ability::LongComposites))
    return;
  Ctx.Hooks.FindContinuation.push_back(findContinuation);
}};
