//===- SPIRVFinishInterface.cpp -------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What Vulkan asks of the variables that are left when pointers are resolved.
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVVariables.h"
#include "Vulkan/Interface/SPIRVHostInterface.h"
#include "Vulkan/Interface/SPIRVInterfaceSteps.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// A pixel shader cannot interpolate integers or doubles.
static bool lacksFlat(const GlobalVariable &Variable,
                      const ModuleContext &Ctx) {
  auto ReadsIt = [&](const Function &F) {
    return isEntryPoint(F) &&
           getExecutionModel(F, Ctx.Env) == ExecutionModel::Fragment &&
           isUsedBy(Variable, F);
  };
  const MDNode *List = Variable.getMetadata(DecorationsKind);
  return Variable.getAddressSpace() == InputSpace &&
         containsType(Variable.getValueType(),
                      [](Type *Ty) {
                        return Ty->isDoubleTy() ||
                               getTypeClass(Ty) == IntegerClass;
                      }) &&
         !(List && any_of(List->operands(),
                          [](const MDOperand &Node) {
                            return getNumber(*cast<MDNode>(Node), 0) ==
                                   Decoration::Flat;
                          })) &&
         any_of(Ctx.M, ReadsIt);
}

static bool hasUnsupportedInitializer(const GlobalVariable &Variable,
                                      const Features &Target) {
  if (Variable.getAddressSpace() != LocalSpace || !Variable.hasInitializer())
    return false;
  const Constant *Contents = Variable.getInitializer();
  return !isa<UndefValue>(Contents) &&
         (!Contents->isNullValue() || Target.getVersion() < VersionOfVulkan13);
}

static void finishInterface(ModuleContext &Ctx) {
  if (Ctx.Env.HostsKernels)
    finishLocalMemory(Ctx);
  for (GlobalVariable &Variable : Ctx.M.globals()) {
    if (lacksFlat(Variable, Ctx))
      addDecoration(Variable, Decoration::Flat);
    if (!hasUnsupportedInitializer(Variable, Ctx.Target))
      continue;
    // HLSL promises nothing of shared memory, though clang 22 zeroes it.
    if (Variable.getInitializer()->isNullValue())
      Variable.setInitializer(UndefValue::get(Variable.getValueType()));
    else
      Ctx.error(Variable, "Vulkan initializes shared memory only with zeros");
  }
}

const Invariant SPIRV::FinishedInterface = {
    "integer inputs of pixels are flat, and shared memory has only an "
    "initializer that Vulkan takes",
    [](ModuleContext &Ctx) {
      return none_of(Ctx.M.globals(), [&](const GlobalVariable &Variable) {
        return lacksFlat(Variable, Ctx) ||
               hasUnsupportedInitializer(Variable, Ctx.Target);
      });
    }};

const Step SPIRV::FinishInterface = {
    "spirv-finish-interface", "SPIRV finish the interface", finishInterface,
    /*Needs=*/{&ResolvedMetadata, &ResolvedPointers, &LegalAccesses},
    /*Leaves=*/{&FinishedInterface}};
