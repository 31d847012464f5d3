//===- SPIRVKernelCalls.cpp -----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Globals/SPIRVPrepareGlobals.h"
#include "Utils/SPIRVSymbols.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// SPIR-V forbids a call of an entry point, so the callers get a copy.
static Function &copyForCallers(Function &Kernel) {
  ValueToValueMapTy Map;
  Function *Copy = CloneFunction(&Kernel, Map);
  Copy->setName(Kernel.getName() + ".callable");
  Copy->setLinkage(GlobalValue::InternalLinkage);
  Copy->setCallingConv(CallingConv::SPIR_FUNC);
  Copy->removeFnAttr("hlsl.shader");
  Kernel.replaceUsesWithIf(Copy, isCallee);
  return *Copy;
}

void SPIRV::separateEntryPoint(Function &Kernel, ModuleContext &Ctx) {
  if (!Kernel.getReturnType()->isVoidTy())
    Ctx.error(Kernel, "a kernel has to return void");
  Kernel.removeDeadConstantUsers();
  if (!Kernel.hasName())
    Kernel.setName("__unnamed_kernel");
  if (any_of(Kernel.uses(), isCallee))
    copyForCallers(Kernel);
}

void SPIRV::matchKernelConventions(Module &M) {
  auto CallsAsFunction = [](const Use &U) {
    return isCallee(U) && cast<CallBase>(U.getUser())->getCallingConv() ==
                              CallingConv::SPIR_FUNC;
  };
  for (Function &F : M)
    if (F.getCallingConv() == CallingConv::SPIR_KERNEL &&
        any_of(F.uses(), CallsAsFunction)) {
      Function &Callee = F.isDeclaration() ? F : copyForCallers(F);
      Callee.setCallingConv(CallingConv::SPIR_FUNC);
      dropKernelMetadata(Callee);
    }
}
