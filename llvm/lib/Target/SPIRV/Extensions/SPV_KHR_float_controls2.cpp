//===- SPV_KHR_float_controls2.cpp ----------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Extensions/SPV_KHR_float_controls2.h"
#include "Select/SPIRVInstructionSelector.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Word getFullFastMathMask(FastMathFlags Flags) {
  Word Mask = getCoreFastMathMask(Flags);
  if (Flags.allowContract())
    Mask |= FPFastMathMode::AllowContract;
  if (Flags.allowReassoc())
    Mask |= FPFastMathMode::AllowReassoc;
  if (Flags.allowContract() && Flags.allowReassoc())
    Mask |= FPFastMathMode::AllowTransform;
  return Mask;
}

static bool decorateAllFreedoms(FunctionSelector &Selector,
                                const Instruction &I, Operand Result) {
  const MDNode *Given = findDecoration(I, Decoration::FPFastMathMode);
  bool IsExact = findDecoration(I, Decoration::NoContraction);
  Word Mask = Given ? getNumber(*Given, 1)
                    : getFullFastMathMask(getAgreedFlags(
                          I, Selector.getRegistry().getContext().Opts));
  if (Mask & FPFastMathMode::Fast)
    Mask = AllFreedoms;
  if (IsExact)
    Mask &= CoreFreedoms;
  // An empty mask still overrules the entry point's default.
  if (Mask || Given || IsExact) {
    Selector.getRegistry().getRequirements().add(Capability::FloatControls2,
                                                 "fast math", I);
    Selector.decorate(Result, {Decoration::FPFastMathMode, Mask});
  }
  return true;
}

SPIRV_PLUGIN(SPV_KHR_float_controls2) = {[](ModuleContext &Ctx) {
  Ctx.Hooks.CheckEnumerant.push_back(checkFastMathMask);
  Ctx.Hooks.CompleteModes.push_back(checkFastMathDefaults);
  if (!Ctx.Target.has(Extension::SPV_KHR_float_controls2))
    return;
  Ctx.Hooks.DecorateFastMath.push_back(decorateAllFreedoms);
  Ctx.Hooks.FinishModes.push_back(useFastMathDefaults);
}};
