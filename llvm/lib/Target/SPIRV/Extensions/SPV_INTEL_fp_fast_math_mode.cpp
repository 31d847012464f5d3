//===- SPV_INTEL_fp_fast_math_mode.cpp ------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Select/SPIRVInstructionSelector.h"
#include "Support/SPIRVMetadata.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool decorateWithIntelsBits(FunctionSelector &Selector,
                                   const Instruction &I, Operand Result) {
  if (!isa<BinaryOperator>(I) || findDecoration(I, Decoration::NoContraction))
    return false;
  FastMathFlags Flags =
      getAgreedFlags(I, Selector.getRegistry().getContext().Opts);
  Word Mask = getCoreFastMathMask(Flags);
  if (Flags.allowContract())
    Mask |= FPFastMathMode::AllowContract;
  if (Flags.allowReassoc())
    Mask |= FPFastMathMode::AllowReassoc;
  if (const MDNode *Given = findDecoration(I, Decoration::FPFastMathMode))
    Mask = getNumber(*Given, 1) & ~FPFastMathMode::AllowTransform;
  // Fast implies both bits, and needs no extension.
  if (Mask & FPFastMathMode::Fast)
    return false;
  if (Mask)
    Selector.decorate(Result, {Decoration::FPFastMathMode, Mask});
  return true;
}

SPIRV_PLUGIN(SPV_INTEL_fp_fast_math_mode) = {[](ModuleContext &Ctx) {
  if (Ctx.Target.has(Extension::SPV_INTEL_fp_fast_math_mode) &&
      !Ctx.Target.has(Ability::ContractionInMasks))
    Ctx.Hooks.DecorateFastMath.push_back(decorateWithIntelsBits);
}};
