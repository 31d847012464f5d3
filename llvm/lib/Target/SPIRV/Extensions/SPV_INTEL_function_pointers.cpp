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

/// For spirv64-intel, newer front ends give functions an address space of their
/// own. Their pointers get the type that they have in address space 0.
static std::optional<StorageClass::StorageClass> mapCodeSpace(unsigned Space) {
  constexpr unsigned CodeSpace = 9;
  return Space == CodeSpace ? std::optional(StorageClass::Function)
                            : std::nullopt;
}

SPIRV_PLUGIN(SPV_INTEL_function_pointers) = {[](ModuleContext &Ctx) {
  if (Ctx.Env.HasAddresses)
    Ctx.Hooks.MapAddressSpace.push_back(mapCodeSpace);
  Ctx.Hooks.BuildConstant.push_back(buildFunctionPointer);
  Ctx.Hooks.Select.push_back(selectIndirectCall);
}};
