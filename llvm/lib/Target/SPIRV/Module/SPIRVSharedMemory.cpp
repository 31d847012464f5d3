//===- SPIRVSharedMemory.cpp - Who needs a memory model -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Module/SPIRVSharedMemory.h"
#include "Calls/SPIRVInstructionCall.h"
#include "Support/SPIRVMemoryModel.h"
#include "Support/SPIRVShaderTypes.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool ordersGlobalMemory(const Value *Semantics) {
  const auto *Known = dyn_cast<ConstantInt>(Semantics);
  return !Known ||
         (getSemanticsInShader(Known->getZExtValue(), /*Acquires=*/true,
                               /*Releases=*/true, /*IsExplicit=*/false) &
          (MemorySemantics::UniformMemory | MemorySemantics::ImageMemory));
}

static bool ordersGlobalMemory(const Instruction &I) {
  if (const InstrInfo *Instr = getBuiltinInstr(I))
    return any_of(zip(Instr->Operands, cast<CallInst>(I).args()),
                  [](auto Pair) {
                    auto [Info, Argument] = Pair;
                    return Info.Kind == MemorySemanticsIdOperand &&
                           ordersGlobalMemory(Argument);
                  });
  if (const auto *Load = dyn_cast<LoadInst>(&I))
    return isStrongerThanMonotonic(Load->getOrdering());
  if (const auto *Store = dyn_cast<StoreInst>(&I))
    return isStrongerThanMonotonic(Store->getOrdering());
  if (const auto *Update = dyn_cast<AtomicRMWInst>(&I))
    return isStrongerThanMonotonic(Update->getOrdering());
  if (const auto *Exchange = dyn_cast<AtomicCmpXchgInst>(&I))
    return isStrongerThanMonotonic(Exchange->getMergedOrdering());
  return isa<FenceInst>(I);
}

SharingFunctions::SharingFunctions(ModuleContext &Ctx) {
  if (!Ctx.Env.HostsKernels)
    return;
  SetVector<const Function *> Found;
  for (const Function &F : Ctx.M)
    if (any_of(instructions(F),
               [](const Instruction &I) { return ordersGlobalMemory(I); }))
      Found.insert(&F);
  // First all the way up to the kernels, and then down from those.
  for (size_t Next = 0; Next < Found.size(); ++Next)
    for (const User *U : Found[Next]->users())
      if (const auto *Call = dyn_cast<CallInst>(U))
        Found.insert(Call->getFunction());
  for (size_t Next = 0; Next < Found.size(); ++Next)
    for (const Instruction &I : instructions(Found[Next]))
      if (const auto *Call = dyn_cast<CallInst>(&I))
        if (const Function *Callee = Call->getCalledFunction())
          Found.insert(Callee);
  insert(Found.begin(), Found.end());
}

bool SharingFunctions::shares(const GlobalVariable &Variable) const {
  TargetExtType *Image = findOwnType(Variable.getValueType(), ShaderImageName,
                                     1, NumImageParameters);
  bool IsWritable = Image ? Image->getIntParameter(ImageSampled) == AsStorage
                          : Variable.getAddressSpace() == StorageBufferSpace &&
                                !Variable.isConstant();
  return IsWritable && any_of(Variable.users(), [&](const User *U) {
           const auto *I = dyn_cast<Instruction>(U);
           return I && contains(I->getFunction());
         });
}
