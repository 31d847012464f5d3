//===- SPV_INTEL_fp_conversions.cpp ---------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVContext.h"
#include "Support/SPIRVRequirements.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;
using namespace llvm::SPIRV;

static void requireForRandomInteger(RequirementSet &Reqs,
                                    const InstrInfo &Instr,
                                    const CallBase &Call) {
  if (Instr.Opcode == OpClampStochasticRoundFToSINTEL)
    Reqs.add(Capability::FloatConversionsFtoSINTEL, "Op" + Instr.Name, Call);
}

SPIRV_PLUGIN(SPV_INTEL_fp_conversions) = {[](ModuleContext &Ctx) {
  if (Ctx.Target.has(Extension::SPV_INTEL_fp_conversions))
    Ctx.Hooks.RequireForCall.push_back(requireForRandomInteger);
}};
