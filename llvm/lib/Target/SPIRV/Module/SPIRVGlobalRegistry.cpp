//===- SPIRVGlobalRegistry.cpp --------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Module/SPIRVGlobalRegistry.h"
#include "Module/SPIRVModuleAnalysis.h"
#include "Module/SPIRVSharedMemory.h"

using namespace llvm;
using namespace llvm::SPIRV;

GlobalRegistry::GlobalRegistry(ModuleContext &Ctx)
    : ModuleBuilder(Ctx), M(Ctx.M), Target(Ctx.Target) {
  for (OperandKind Kind :
       {DecorationOperand, FunctionControlOperand, LinkageTypeOperand})
    for (const EnumerantInfo &Info : getEnumerants(Kind))
      if (!Info.AskedForBy.empty() && !Target.findShortfall(Info))
        Askable.push_back(&Info);
  HasCooperativeMatrices =
      Ctx.Env.DerivesMemoryModel && any_of(M, [](const Function &F) {
        return any_of(F.getFunctionType()->subtypes(), isCompositeHandle);
      });
  // A variable can be coherent without it, and a device address cannot.
  HasVulkanMemoryModel =
      HasCooperativeMatrices ||
      (!Target.bindsBuffers() && !Ctx.get<SharingFunctions>().empty());
  beginModule(*this);
}

bool GlobalRegistry::sharesGlobalMemory(const Function &F) const {
  // A shader's cooperative matrices need the model, and nothing says what else
  // in the shader relies on it.
  return getContext().get<SharingFunctions>().contains(&F) ||
         (HasCooperativeMatrices && !getContext().Env.HostsKernels);
}
