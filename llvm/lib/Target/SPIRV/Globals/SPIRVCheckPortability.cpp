//===- SPIRVCheckPortability.cpp ------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// OpenCL forbids these, and yet there are drivers that run them. So each
// compiles, with a warning.
//
//===----------------------------------------------------------------------===//

#include "Globals/SPIRVPrepareGlobals.h"
#include "Support/SPIRVComponents.h"
#include "Support/SPIRVMetadata.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr unsigned MaxPortableParameters = 255;

void SPIRV::checkPortability(ModuleContext &Ctx) {
  if (!Ctx.Env.HasForgivingDrivers)
    return;
  auto Warn = [&](const Site &Where, const Twine &What) {
    Ctx.warning(Where, Ctx.Env.Name + " does not allow " + What +
                           ", so a driver may refuse it");
  };
  for (const Function *F : findRecursions(Ctx.M))
    Warn(*F, "recursion");
  for (const Function &F : Ctx.M) {
    if (F.arg_size() > MaxPortableParameters && !F.isIntrinsic())
      Warn(F, "a list of more than " + Twine(MaxPortableParameters) +
                  " parameters");
    if (isEntryPoint(F) && any_of(F.args(), [](const Argument &Parameter) {
          return Parameter.getType()->isIntOrIntVectorTy(1);
        }))
      Warn(F, "a bool argument of a kernel");
  }
}
