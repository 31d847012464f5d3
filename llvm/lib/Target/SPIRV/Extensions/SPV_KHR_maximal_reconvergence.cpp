//===- SPV_KHR_maximal_reconvergence.cpp ----------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVMetadata.h"

using namespace llvm;
using namespace llvm::SPIRV;

static void addReconvergenceAttribute(ModuleContext &, Function &F,
                                      EnumerantList &List) {
  constexpr StringLiteral Source = "\"enable-maximal-reconvergence\"";
  if (isEntryPoint(F) &&
      F.getFnAttribute(Source.trim('"')).getValueAsString() == "true")
    List.add(
        EnumerantUse{lookupEnumerant(ExecutionModeOperand,
                                     ExecutionMode::MaximallyReconvergesKHR),
                     {}},
        Source);
}

SPIRV_PLUGIN(SPV_KHR_maximal_reconvergence) = {[](ModuleContext &Ctx) {
  Ctx.Hooks.ReadAttributes.push_back(addReconvergenceAttribute);
}};
