//===- SPIRVForwarders.cpp ------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Utils/SPIRVForwarders.h"
#include "Support/SPIRVTypes.h"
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

Function *SPIRV::findCalleeWithOtherPointers(const CallBase &Call) {
  auto *Callee =
      dyn_cast<Function>(Call.getCalledOperand()->stripPointerCasts());
  FunctionType *Used = Call.getFunctionType();
  FunctionType *Own = Callee ? Callee->getFunctionType() : Used;
  // Constant memory is apart from all other.
  auto IsCastable = [](Type *Ty) {
    return Ty->isPointerTy() && Ty->getPointerAddressSpace() != ConstantSpace;
  };
  auto IsOpen = [](Type *Ty) {
    return is_contained<unsigned>({PrivateSpace, GenericSpace},
                                  Ty->getPointerAddressSpace());
  };
  auto Fits = [&](Type *X, Type *Y) {
    return X == Y ||
           (IsCastable(X) && IsCastable(Y) && (IsOpen(X) || IsOpen(Y)));
  };
  return Used != Own && !Callee->isDeclaration() && !Used->isVarArg() &&
                 !Own->isVarArg() && isa<CallInst>(Call) &&
                 std::equal(Used->subtype_begin(), Used->subtype_end(),
                            Own->subtype_begin(), Own->subtype_end(), Fits)
             ? Callee
             : nullptr;
}

void SPIRV::castPointersOfCall(CallBase &Call, Function &Callee) {
  IRBuilder<> B(&Call);
  auto Cast = [&](Value *V, Type *Ty) {
    return V->getType() == Ty ? V : B.Insert(new AddrSpaceCastInst(V, Ty));
  };
  SmallVector<Value *> Arguments;
  for (auto [Given, Parameter] : zip(Call.args(), Callee.args()))
    Arguments.push_back(Cast(Given, Parameter.getType()));
  CallInst *New = B.CreateCall(&Callee, Arguments);
  New->setCallingConv(Callee.getCallingConv());
  New->setAttributes(Callee.getAttributes().removeFnAttributes(B.getContext()));
  New->takeName(&Call);
  Call.replaceAllUsesWith(Cast(New, Call.getType()));
  Call.eraseFromParent();
}
