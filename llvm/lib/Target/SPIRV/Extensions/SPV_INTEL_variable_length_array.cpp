//===- SPV_INTEL_variable_length_array.cpp --------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Select/SPIRVInstructionSelector.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Value *lowerStackIntrinsic(IntrinsicInst &I, BuiltinBuilder &B) {
  if (I.getIntrinsicID() == Intrinsic::stacksave)
    return B.createOp(OpSaveMemoryINTEL, I.getType(), {});
  if (I.getIntrinsicID() == Intrinsic::stackrestore)
    return B.createOp(OpRestoreMemoryINTEL, I.getType(), I.getArgOperand(0));
  return nullptr;
}

static bool selectArray(FunctionSelector &Selector, Instruction &I) {
  auto *Alloca = dyn_cast<AllocaInst>(&I);
  if (!Alloca)
    return false;
  Selector.define(I, OpVariableLengthArrayINTEL,
                  Selector.use(Alloca->getArraySize()),
                  Selector.getAllocaType(*Alloca));
  return true;
}

SPIRV_PLUGIN(SPV_INTEL_variable_length_array) = {[](ModuleContext &Ctx) {
  Ctx.Hooks.LowerIntrinsic.push_back(lowerStackIntrinsic);
  Ctx.Hooks.Select.push_back(selectArray);
}};
