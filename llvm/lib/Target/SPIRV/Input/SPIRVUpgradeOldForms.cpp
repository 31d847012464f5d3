//===- SPIRVUpgradeOldForms.cpp -------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The Khronos Translator takes these forms, so there is IR that has them. Each
// is brought into the form that today's clang would write.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Input/SPIRVInputSteps.h"
#include "Input/SPIRVTypeSamplers.h"
#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVVariables.h"
#include "Utils/SPIRVForwarders.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Generic memory is no place of its own, but clang puts constants there.
static bool isGenericVariable(const GlobalVariable &Variable) {
  return Variable.getAddressSpace() == GenericSpace &&
         !Variable.getName().starts_with("llvm.") &&
         Variable.getSection() != "llvm.metadata" &&
         !findBuiltInVariable(Variable.getName());
}

static bool isGenericAlloca(const Instruction &I) {
  return isa<AllocaInst>(I) &&
         cast<AllocaInst>(I).getAddressSpace() == GenericSpace &&
         I.getParent()->isEntryBlock();
}

static void moveGenericVariables(Module &M) {
  for (GlobalVariable &Old : make_early_inc_range(M.globals()))
    if (isGenericVariable(Old)) {
      GlobalVariable &New =
          createSuccessor(Old, Old.getValueType(), GlobalSpace);
      if (Old.hasInitializer())
        New.setInitializer(Old.getInitializer());
      Old.replaceAllUsesWith(
          ConstantExpr::getAddrSpaceCast(&New, Old.getType()));
      Old.eraseFromParent();
    }
}

static void moveGenericAlloca(AllocaInst &Old) {
  for (User *U : make_early_inc_range(Old.users()))
    if (cast<Instruction>(U)->isLifetimeStartOrEnd())
      cast<Instruction>(U)->eraseFromParent();
  IRBuilder<> B(&Old);
  AllocaInst *New =
      B.CreateAlloca(Old.getAllocatedType(), PrivateSpace, Old.getArraySize());
  New->setAlignment(Old.getAlign());
  New->copyMetadata(Old);
  New->takeName(&Old);
  replaceInstruction(Old, B.CreateAddrSpaceCast(New, Old.getType()));
}

/// Linking gives the second declaration of a built-in variable a name such as
/// NAME.1, if its type differs from that of the first.
static void mergeBuiltInVariables(Module &M) {
  for (GlobalVariable &Second : make_early_inc_range(M.globals())) {
    auto [Name, Suffix] = Second.getName().split('.');
    if (Suffix.empty() || !Second.isDeclaration() || !findBuiltInVariable(Name))
      continue;
    GlobalVariable *First = M.getNamedGlobal(Name);
    if (!First) {
      Second.setName(Name.str());
      continue;
    }
    Type *Own = First->getValueType();
    Type *Ty = Second.getValueType();
    if (Own->isIntOrIntVectorTy() && Ty->isIntOrIntVectorTy() &&
        getLanes(Own) == getLanes(Ty))
      for (User *U : make_early_inc_range(Second.users()))
        if (auto *Load = dyn_cast<LoadInst>(U); Load && Load->getType() == Ty) {
          IRBuilder<> B(Load);
          replaceInstruction(*Load,
                             B.CreateZExtOrTrunc(B.CreateLoad(Own, First), Ty));
        }
    auto GetLane = [](Type *Whole) {
      return Whole->isArrayTy() ? Whole->getArrayElementType()
                                : Whole->getScalarType();
    };
    if (!Second.use_empty() && GetLane(Own) != GetLane(Ty))
      continue;
    Second.replaceAllUsesWith(ConstantExpr::getPointerBitCastOrAddrSpaceCast(
        First, Second.getType()));
    Second.eraseFromParent();
  }
}

static ConstantArray *findEntries(const Module &M, StringRef ListName) {
  const GlobalVariable *List = M.getNamedGlobal(ListName);
  return List && List->hasInitializer()
             ? dyn_cast<ConstantArray>(List->getOperand(0))
             : nullptr;
}

/// Returns the function of a list's entry, if it could be a kernel and is none.
static Function *findPlainFunction(const Value *Entry) {
  auto *F = dyn_cast<Function>(
      cast<Constant>(Entry)->getAggregateElement(1)->stripPointerCasts());
  bool IsPlain = F && F->getCallingConv() != CallingConv::SPIR_KERNEL &&
                 F->arg_empty() && F->getReturnType()->isVoidTy();
  return IsPlain ? F : nullptr;
}

/// Only an entry point can be an initializer or a finalizer.
static void wrapListedFunctions(Module &M, StringRef ListName,
                                StringRef Suffix) {
  ConstantArray *Old = findEntries(M, ListName);
  if (!Old)
    return;
  auto Entries = to_vector(
      map_range(Old->operands(), [](Use &U) { return cast<Constant>(U); }));
  for (Constant *&Entry : Entries) {
    Constant *Listed = Entry->getAggregateElement(1);
    Function *F = findPlainFunction(Entry);
    if (!F)
      continue;
    Function &Kernel =
        createFunctionLike(*F, F->getFunctionType(), F->getName() + Suffix);
    Kernel.setCallingConv(CallingConv::SPIR_KERNEL);
    buildForwarder(Kernel, *F);
    Entry = ConstantStruct::get(cast<StructType>(Entry->getType()),
                                Entry->getAggregateElement(0U),
                                ConstantExpr::getPointerBitCastOrAddrSpaceCast(
                                    &Kernel, Listed->getType()),
                                Entry->getAggregateElement(2));
  }
  M.getNamedGlobal(ListName)->setInitializer(
      ConstantArray::get(Old->getType(), Entries));
}

/// C declares a function without a prototype as variadic.
static void dropUnusedEllipsis(Function &F) {
  if (F.isIntrinsic() || F.getName().contains("printf") ||
      !all_of(F.users(), [&](User *U) {
        auto *Call = dyn_cast<CallInst>(U);
        return Call && Call->getCalledFunction() == &F &&
               Call->arg_size() == F.arg_size();
      }))
    return;
  auto *Ty = FunctionType::get(F.getReturnType(), F.getFunctionType()->params(),
                               false);
  for (User *U : changeSignature(F, Ty).users())
    cast<CallInst>(U)->mutateFunctionType(Ty);
}

static void upgradeOldForms(ModuleContext &Ctx) {
  Module &M = Ctx.M;
  mergeBuiltInVariables(M);
  moveGenericVariables(M);
  wrapListedFunctions(M, "llvm.global_ctors", ".initializer");
  wrapListedFunctions(M, "llvm.global_dtors", ".finalizer");
  typeSamplers(M);
  for (Function &F : make_early_inc_range(M)) {
    if (F.isDeclaration()) {
      if (F.isVarArg())
        dropUnusedEllipsis(F);
      continue;
    }
    SmallVector<AllocaInst *> Generic;
    for (Instruction &I : F.getEntryBlock())
      if (isGenericAlloca(I))
        Generic.push_back(cast<AllocaInst>(&I));
    for (AllocaInst *Alloca : Generic)
      moveGenericAlloca(*Alloca);
  }
}

const Invariant SPIRV::NoOldForms = {
    "no variable lies in generic memory, and each constructor is a kernel",
    [](ModuleContext &Ctx) {
      const ConstantArray *Constructors =
          findEntries(Ctx.M, "llvm.global_ctors");
      return (!Constructors ||
              none_of(Constructors->operand_values(), findPlainFunction)) &&
             none_of(Ctx.M.globals(), isGenericVariable) &&
             hasNoInstruction(Ctx, isGenericAlloca);
    }};

const Step SPIRV::UpgradeOldForms = {"spirv-upgrade-old-forms",
                                     "SPIRV upgrade old forms", upgradeOldForms,
                                     /*Needs=*/{},
                                     /*Leaves=*/{&NoOldForms}};
