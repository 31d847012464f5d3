//===- SPV_INTEL_fp_max_error.cpp -----------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Select/SPIRVInstructionSelector.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::SPIRV;

static void decorateLargestError(FunctionSelector &Selector,
                                 const Instruction &I, unsigned,
                                 Operand Result) {
  const auto *Operation = dyn_cast<FPMathOperator>(&I);
  if (float Ulps = Operation ? Operation->getFPAccuracy() : 0; Ulps > 0)
    Selector.decorate(
        Result, {Decoration::FPMaxErrorDecorationINTEL, bit_cast<Word>(Ulps)});
}

/// In units of the last place, for one of DPC++'s llvm.fpbuiltin operations.
static double getErrorOfOpenCL(StringRef Name, const Type &Lane) {
  if (is_contained({"fadd", "fsub", "fmul", "frem", "ldexp"}, Name) ||
      (Lane.isDoubleTy() && is_contained({"fdiv", "sqrt"}, Name)))
    return 0;
  if (is_contained({"fdiv", "sqrt"}, Name) && Lane.isHalfTy())
    return 1.5;
  if (Name == "fdiv")
    return 2.5;
  if (is_contained({"log1p", "rsqrt"}, Name))
    return 2;
  if (Name == "sqrt" || Name.starts_with("exp") || Name.starts_with("log"))
    return 3;
  if (Name == "pow" || Name.starts_with("erf"))
    return 16;
  if (Name == "atan2")
    return 6;
  return Name.contains("tan") ? 5 : 4;
}

/// A bound that OpenCL keeps anyway may be dropped, but no tighter one.
static void refuseTighterBounds(ModuleContext &Ctx) {
  for (Function &F : Ctx.M) {
    StringRef Name = F.getName();
    if (!Name.consume_front("llvm.fpbuiltin.") || F.arg_empty())
      continue;
    Name = Name.split('.').first;
    for (User *U : F.users()) {
      auto &Call = *cast<CallInst>(U);
      StringRef Text = Call.getFnAttr("fpbuiltin-max-error").getValueAsString();
      if (double Bound = 0;
          !Text.getAsDouble(Bound) &&
          Bound <
              getErrorOfOpenCL(Name, *F.getArg(0)->getType()->getScalarType()))
        return Ctx.error(Call, Name + " with an error of at most " + Text +
                                   " " +
                                   Ctx.Target.explain(Ctx.Target.findShortfall(
                                       Extension::SPV_INTEL_fp_max_error)));
    }
  }
}

SPIRV_PLUGIN(SPV_INTEL_fp_max_error) = {[](ModuleContext &Ctx) {
  if (Ctx.Target.has(Extension::SPV_INTEL_fp_max_error))
    Ctx.Hooks.DecorateFromMetadata.push_back(decorateLargestError);
  else
    Ctx.Hooks.CheckOptions.push_back(refuseTighterBounds);
}};
