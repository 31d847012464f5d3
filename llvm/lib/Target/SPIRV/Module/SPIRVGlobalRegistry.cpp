//===- SPIRVGlobalRegistry.cpp --------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Module/SPIRVGlobalRegistry.h"
#include "Module/SPIRVModuleAnalysis.h"

using namespace llvm;
using namespace llvm::SPIRV;

GlobalRegistry::GlobalRegistry(ModuleContext &Ctx)
    : ModuleBuilder(Ctx), M(Ctx.M), Target(Ctx.Target) {
  for (OperandKind Kind :
       {DecorationOperand, FunctionControlOperand, LinkageTypeOperand})
    for (const EnumerantInfo &Info : getEnumerants(Kind))
      if (!Info.AskedForBy.empty() && !Target.findShortfall(Info))
        Askable.push_back(&Info);
  // Cooperative matrices need it, and all access to memory has to know.
  HasVulkanMemoryModel =
      !Ctx.Env.HasAddresses && any_of(M, [](const Function &F) {
        return any_of(F.getFunctionType()->subtypes(), isCompositeHandle);
      });
  beginModule(*this);
}
