//===- SPIRVVariables.cpp - Remake a variable -----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVVariables.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;

GlobalVariable &SPIRV::createSuccessor(GlobalVariable &Old, Type *Ty,
                                       unsigned AddressSpace) {
  auto *New = new GlobalVariable(*Old.getParent(), Ty, Old.isConstant(),
                                 Old.getLinkage(), nullptr, "", &Old,
                                 Old.getThreadLocalMode(), AddressSpace);
  New->copyAttributesFrom(&Old);
  New->copyMetadata(&Old, 0);
  New->takeName(&Old);
  return *New;
}

GlobalVariable &SPIRV::replaceContents(GlobalVariable &Old,
                                       Constant *Contents) {
  Type *Ty = Contents->getType();
  GlobalVariable &New = createSuccessor(Old, Ty, Old.getAddressSpace());
  if (Old.hasInitializer())
    New.setInitializer(
        isa<UndefValue>(Old.getInitializer()) ? UndefValue::get(Ty) : Contents);
  New.setAlignment(Old.getDataLayout().getValueOrABITypeAlignment(
      Old.getAlign(), Old.getValueType()));
  Old.replaceAllUsesWith(&New);
  Old.eraseFromParent();
  return New;
}

SmallVector<const Function *>
SPIRV::findUsingFunctions(const GlobalVariable &Variable) {
  SmallSetVector<const Value *, 8> Reaching;
  Reaching.insert(&Variable);
  for (size_t Next = 0; Next < Reaching.size(); ++Next)
    for (const User *U : Reaching[Next]->users()) {
      const auto *I = dyn_cast<Instruction>(U);
      Reaching.insert(I ? I->getFunction() : U);
    }
  SmallVector<const Function *> Found;
  for (const Value *Each : Reaching)
    if (const auto *F = dyn_cast<Function>(Each))
      Found.push_back(F);
  return Found;
}
