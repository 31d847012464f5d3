//===- SPIRVLocalMemory.cpp -----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Tools and runtimes add up the local memory of all kernels of a module, and
// hold the sum against the device's limit. So it has to be as small as it can.
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVShaderTypes.h"
#include "Support/SPIRVVariables.h"
#include "Vulkan/Interface/SPIRVHostInterface.h"

using namespace llvm;
using namespace llvm::SPIRV;

using KernelSet = SmallPtrSet<const Function *, 4>;
/// The variables whose size is known, each with the kernels that use it.
using LocalVariables = MapVector<GlobalVariable *, KernelSet>;

static LocalVariables findLocalVariables(Module &M) {
  LocalVariables Found;
  for (GlobalVariable &Variable : M.globals())
    if (Variable.getAddressSpace() == LocalSpace &&
        !SizedArray::get(Variable.getValueType()) &&
        !Variable.hasAttribute(FurtherViewAttribute))
      for (const Function *F : findUsingFunctions(Variable))
        if (isEntryPoint(*F))
          Found[&Variable].insert(F);
  return Found;
}

/// Two variables of one type become one, if no kernel uses both.
static void shareLocalMemory(Module &M) {
  DenseMap<Type *, SmallVector<std::pair<GlobalVariable *, KernelSet>, 1>> Kept;
  for (const auto &Each : findLocalVariables(M)) {
    auto &Alike = Kept[Each.first->getValueType()];
    auto *Free = find_if(Alike, [&](const auto &Other) {
      return none_of(Each.second, [&](const Function *Kernel) {
        return Other.second.contains(Kernel);
      });
    });
    if (Free == Alike.end()) {
      Alike.push_back(Each);
      continue;
    }
    Free->second.insert(Each.second.begin(), Each.second.end());
    Each.first->replaceAllUsesWith(Free->first);
    Each.first->eraseFromParent();
  }
}

static uint64_t getBytes(const GlobalVariable &Variable) {
  Type *Ty = Variable.getValueType();
  return Variable.getDataLayout().getTypeAllocSize(
      findLocalBlock(Ty) ? Ty->getContainedType(0) : Ty);
}

static const Function *findLargestUser(const Module &M,
                                       const LocalVariables &Variables) {
  DenseMap<const Function *, uint64_t> Totals;
  for (const auto &[Variable, Kernels] : Variables)
    for (const Function *Kernel : Kernels)
      Totals[Kernel] += getBytes(*Variable);
  return &*max_element(M, [&](const Function &Left, const Function &Right) {
    return Totals.lookup(&Left) < Totals.lookup(&Right);
  });
}

void SPIRV::finishLocalMemory(ModuleContext &Ctx) {
  // From then on, an entry point lists its variables.
  if (Ctx.Target.getVersion() < VersionOfFullInterfaces)
    shareLocalMemory(Ctx.M);
  LocalVariables Variables = findLocalVariables(Ctx.M);
  if (Variables.empty())
    return;
  // clvk answers for each kernel with the sum of all that is reflected.
  const Function *Largest =
      Ctx.Opts.IsForClvk ? findLargestUser(Ctx.M, Variables) : nullptr;
  HostInterface Host(Ctx);
  for (const auto &[Variable, Kernels] : Variables)
    if (!Largest || Kernels.contains(Largest))
      Host.reflect(reflect_WorkgroupVariableSize, Variable,
                   getBytes(*Variable));
}
