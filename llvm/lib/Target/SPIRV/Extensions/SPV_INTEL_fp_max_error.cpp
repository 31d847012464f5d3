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

SPIRV_PLUGIN(SPV_INTEL_fp_max_error) = {[](ModuleContext &Ctx) {
  if (Ctx.Target.has(Extension::SPV_INTEL_fp_max_error))
    Ctx.Hooks.DecorateFromMetadata.push_back(decorateLargestError);
}};
