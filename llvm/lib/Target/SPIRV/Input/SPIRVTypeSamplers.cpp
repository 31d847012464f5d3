//===- SPIRVTypeSamplers.cpp ----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIR 1.2 passes a sampler as an i32. Each that reaches a builtin is followed
// back, to a constant or to a parameter. Such a parameter becomes a sampler,
// and what its callers pass is followed in turn.
//
//===----------------------------------------------------------------------===//

#include "Input/SPIRVTypeSamplers.h"
#include "Support/SPIRVTypes.h"
#include "Utils/SPIRVForwarders.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Looks through a constant, and through a variable that is stored to once.
static Value *findSamplerSource(Value *V) {
  SmallPtrSet<Value *, 4> Seen;
  while (isa<LoadInst>(V) && Seen.insert(V).second) {
    auto &Load = *cast<LoadInst>(V);
    Value *Pointer = Load.getPointerOperand();
    if (auto *Variable = dyn_cast<Constant>(Pointer))
      return ConstantFoldLoadFromConstPtr(Variable, V->getType(),
                                          Load.getDataLayout());
    SmallVector<User *, 1> Others;
    copy_if(Pointer->users(), std::back_inserter(Others), [](User *U) {
      return !isa<LoadInst>(U) && !cast<Instruction>(U)->isLifetimeStartOrEnd();
    });
    if (!isa<AllocaInst>(Pointer) || Others.size() != 1 ||
        !isa<StoreInst>(Others.front()))
      return nullptr;
    V = Others.front()->getOperand(0);
  }
  return V->getType()->isIntegerTy(32) && isa<ConstantInt, Argument>(V)
             ? V
             : nullptr;
}

static void fitCallToArguments(CallBase &Call) {
  Call.mutateFunctionType(FunctionType::get(
      Call.getType(),
      to_vector(map_range(Call.args(), std::mem_fn(&Value::getType))), false));
}

void SPIRV::typeSamplers(Module &M) {
  SmallVector<Use *> Pending;
  auto AddCalls = [&](Function &F, unsigned Index) {
    for (User *U : F.users())
      if (auto *Call = dyn_cast<CallInst>(U);
          Call && Call->getCalledFunction() == &F)
        Pending.push_back(&Call->getArgOperandUse(Index));
  };
  // It is the second parameter of each builtin that takes one.
  for (Function &F : M)
    if (F.isDeclaration() && F.getName().contains("read_image") &&
        F.getName().contains("11ocl_sampler") && F.arg_size() > 1 &&
        F.getArg(1)->getType()->isIntegerTy(32))
      AddCalls(F, 1);

  MapVector<Use *, Value *> Sources;
  SetVector<Argument *> Parameters;
  while (!Pending.empty()) {
    Use *U = Pending.pop_back_val();
    Value *Source = findSamplerSource(*U);
    // The builtin will say what is wrong.
    if (!Source)
      return;
    Sources[U] = Source;
    if (auto *Parameter = dyn_cast<Argument>(Source);
        Parameter && Parameters.insert(Parameter))
      AddCalls(*Parameter->getParent(), Parameter->getArgNo());
  }

  Type *Sampler = getHandleType(SamplerClass, M.getContext());
  SetVector<Function *> Changed;
  for (Argument *Parameter : Parameters) {
    // A program can do nothing with a sampler but pass it on.
    Parameter->replaceAllUsesWith(PoisonValue::get(Parameter->getType()));
    Parameter->mutateType(Sampler);
    Changed.insert(Parameter->getParent());
  }
  for (auto [U, Source] : Sources) {
    auto &Call = *cast<CallInst>(U->getUser());
    if (isa<Constant>(Source) &&
        !Call.getCalledOperand()->getName().contains("read_image"))
      Source = IRBuilder<>(&Call).CreateCall(
          M.getOrInsertFunction("__translate_sampler_initializer.typed",
                                Sampler, Source->getType()),
          Source);
    U->set(Source);
    fitCallToArguments(Call);
  }
  for (Function *F : Changed)
    changeSignature(
        *F, FunctionType::get(
                F->getReturnType(),
                to_vector(map_range(F->args(), std::mem_fn(&Value::getType))),
                false));
}
