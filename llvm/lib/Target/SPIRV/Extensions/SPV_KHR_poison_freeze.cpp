//===- SPV_KHR_poison_freeze.cpp ------------------------------------------===//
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

static Word buildPoison(GlobalRegistry &Registry, const Constant *C,
                        Word TypeId) {
  return isa<PoisonValue>(C) ? Registry.getGlobal(OpPoisonKHR, TypeId) : 0;
}

static bool selectFreeze(FunctionSelector &Selector, Instruction &I) {
  if (!isa<FreezeInst>(I))
    return false;
  Selector.define(I, OpFreezeKHR, Selector.use(I.getOperand(0)),
                  Selector.getTypeOf(I.getOperand(0)));
  return true;
}

/// With the capability, every entry point has to have the mode.
static void addPoisonMode(GlobalRegistry &Registry,
                          SmallVectorImpl<const MDNode *> &Modes) {
  const MDNode *Mode = makeDecoration(Registry.getModule().getContext(),
                                      ExecutionMode::ArithmeticPoisonKHR);
  if (!is_contained(Modes, Mode))
    Modes.push_back(Mode);
}

SPIRV_PLUGIN(SPV_KHR_poison_freeze) = {[](ModuleContext &Ctx) {
  if (!Ctx.Target.has(Ability::PoisonValues))
    return;
  Ctx.Hooks.BuildConstant.push_back(buildPoison);
  Ctx.Hooks.Select.push_back(selectFreeze);
  Ctx.Hooks.FinishModes.push_back(addPoisonMode);
}};
