//===- SPV_INTEL_rounded_divide_sqrt.cpp ----------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Select/SPIRVInstructionSelector.h"
#include "Support/SPIRVMetadata.h"

using namespace llvm;
using namespace llvm::SPIRV;

static void requireForRounding(FunctionSelector &Selector, const Instruction &I,
                               unsigned, Operand) {
  if (getRoundingMode(I) && isDivideOrSqrt(I))
    Selector.getRegistry().getRequirements().add(Ability::RoundedDivideSqrt,
                                                 "a rounding mode", I);
}

SPIRV_PLUGIN(SPV_INTEL_rounded_divide_sqrt) = {[](ModuleContext &Ctx) {
  if (!Ctx.Target.has(Ability::RoundedDivideSqrt))
    return;
  Ctx.Hooks.DecorateFromMetadata.push_back(requireForRounding);
}};
