//===- SPV_INTEL_function_pointers.cpp ------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Select/SPIRVInstructionSelector.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Word buildFunctionPointer(GlobalRegistry &Registry, const Constant *C,
                                 Word TypeId) {
  const auto *F = dyn_cast<Function>(C);
  return F ? Registry.getGlobal(OpConstantFunctionPointerINTEL,
                                {TypeId, Registry.getFunction(*F)})
           : 0;
}

static bool selectIndirectCall(FunctionSelector &Selector, Instruction &I) {
  auto *Call = dyn_cast<CallInst>(&I);
  if (!Call || Call->isInlineAsm())
    return false;
  FunctionType *Signature = Call->getFunctionType();
  Selector.defineCall(
      *Call, OpFunctionPointerCallINTEL,
      Selector.usePointerTo(Call->getCalledOperand(), Signature), Signature);
  return true;
}

SPIRV_PLUGIN(SPV_INTEL_function_pointers) = {[](ModuleContext &Ctx) {
  Ctx.Hooks.BuildConstant.push_back(buildFunctionPointer);
  Ctx.Hooks.Select.push_back(selectIndirectCall);
}};
