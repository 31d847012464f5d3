//===- SPV_KHR_float_controls2-Metadata.cpp -------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Extensions/SPV_KHR_float_controls2.h"

using namespace llvm;
using namespace llvm::SPIRV;

const char *SPIRV::checkFastMathMask(const EnumerantUse &Use) {
  bool IsDefault =
      Use.Info ==
      lookupEnumerant(ExecutionModeOperand, ExecutionMode::FPFastMathDefault);
  if (!IsDefault && Use.Info != lookupEnumerant(DecorationOperand,
                                                Decoration::FPFastMathMode))
    return nullptr;
  Word Mask = Use.getNumber(Use.Parameters.size() - 1);
  if (IsDefault && Mask & ~AllFreedoms)
    return "the mask has Fast or an unknown bit";
  if (Mask & FPFastMathMode::AllowTransform && ~Mask & Rearrangements)
    return "AllowTransform needs AllowContract and AllowReassoc";
  return nullptr;
}

/// Reports an FPFastMathDefault that grants what an older mode forbids.
void SPIRV::checkFastMathDefaults(ModuleContext &Ctx, Function &F,
                                  EnumerantList &Modes) {
  for (const EnumerantUse *Default : Modes.getGroup("FPFastMathDefault")) {
    auto Check = [&](const EnumerantUse *Other, Word Forbidden) {
      if (Default->getNumber(1) & Forbidden)
        Ctx.error(F,
                  Default->describe() + " conflicts with " + Other->describe());
    };
    for (const EnumerantUse *Other : Modes.getGroup("ContractionOff"))
      Check(Other, FPFastMathMode::AllowContract);
    for (const EnumerantUse *Other : Modes.getGroup("SignedZeroInfNanPreserve"))
      if (Other->getNumber(0) ==
          getTargetType(Default->Parameters[0])->getScalarSizeInBits())
        Check(Other, SpecialValues);
  }

  // A default that is dropped may be all that has forbidden contraction.
  bool ForbidsContraction =
      any_of(Modes.getGroup("FPFastMathDefault"), [](const EnumerantUse *Use) {
        return !(Use->getNumber(1) & FPFastMathMode::AllowContract);
      });
  if (ForbidsContraction &&
      !Ctx.Target.has(Extension::SPV_KHR_float_controls2) &&
      Ctx.Target.has(ExecutionModeOperand, ExecutionMode::ContractionOff))
    Modes.add(EnumerantUse::read(ExecutionModeOperand,
                                 ExecutionMode::ContractionOff, {}, Ctx),
              "the default");
}
