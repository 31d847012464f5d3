//===- SPIRVForwarders.cpp - Functions that only call ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Prepare/SPIRVForwarders.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

Function &SPIRV::createFunctionLike(Function &Model, FunctionType *Ty,
                                    const Twine &Name) {
  Function *F =
      Function::Create(Ty, GlobalValue::ExternalLinkage,
                       Model.getAddressSpace(), Name, Model.getParent());
  F->copyAttributesFrom(&Model);
  F->setLinkage(GlobalValue::InternalLinkage);
  F->setCallingConv(CallingConv::SPIR_FUNC);
  return *F;
}

CallInst &SPIRV::buildForwarder(Function &From, Function &To) {
  IRBuilder<> B(BasicBlock::Create(From.getContext(), "", &From));
  auto Arguments = to_vector_of<Value *>(make_pointer_range(From.args()));
  for (Argument &Extra : drop_begin(To.args(), From.arg_size()))
    Arguments.push_back(PoisonValue::get(Extra.getType()));
  CallInst *Call = B.CreateCall(&To, Arguments);
  Call->setCallingConv(To.getCallingConv());
  Call->setAttributes(To.getAttributes().removeFnAttributes(To.getContext()));
  if (Call->getType()->isVoidTy())
    B.CreateRetVoid();
  else
    B.CreateRet(Call);
  return *Call;
}

Function &SPIRV::changeSignature(Function &Old, FunctionType *Ty) {
  Function *New = Function::Create(Ty, Old.getLinkage(), Old.getAddressSpace(),
                                   "", Old.getParent());
  Module::FunctionListType &List = Old.getParent()->getFunctionList();
  List.splice(Old.getIterator(), List, New);
  New->copyAttributesFrom(&Old);
  New->copyMetadata(&Old, 0);
  New->takeName(&Old);
  New->splice(New->end(), &Old);
  for (auto [From, To] : zip(Old.args(), New->args())) {
    To.takeName(&From);
    From.mutateType(To.getType());
    From.replaceAllUsesWith(&To);
  }
  Old.replaceAllUsesWith(New);
  Old.eraseFromParent();
  return *New;
}
