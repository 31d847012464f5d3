//===- SPIRVStep.cpp ------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Steps/SPIRVStep.h"
#include "Support/SPIRVCarriers.h"

using namespace llvm;
using namespace llvm::SPIRV;

bool SPIRV::hasNoInstruction(ModuleContext &Ctx,
                             function_ref<bool(Instruction &)> Is) {
  for (Function &F : Ctx.M)
    for (Instruction &I : instructions(F))
      if (Is(I) && !involvesOversizedType(I))
        return false;
  return true;
}

bool SPIRV::hasNoMatch(ModuleContext &Ctx, ArrayRef<Rule> Rules) {
  return hasNoInstruction(Ctx, [&](Instruction &I) {
    return any_of(Rules, [&](const Rule &Each) {
      return is_contained(Each.Opcodes, I.getOpcode()) &&
             Each.Matches(I, Ctx.Target);
    });
  });
}
