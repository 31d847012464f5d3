//===- SPIRVRelocateGlobals.cpp -------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// C puts its variables and tables into address space 0, which in SPIR-V is a
// function's stack. They move to global memory. If the address of one goes
// anywhere but to an access, every pointer has to be able to hold it. The same
// goes for a pointer that OpenCL C passes to C.
//
//===----------------------------------------------------------------------===//

#include "Globals/SPIRVRelocateGlobals.h"
#include "Globals/SPIRVGlobalsSteps.h"
#include "Support/SPIRVTypes.h"
#include "Support/SPIRVVariables.h"
#include "Utils/SPIRVForwarders.h"
#include "Utils/SPIRVSymbols.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Returns \p Variable, and the addresses that are computed from it.
static SmallVector<Value *> findAddresses(GlobalVariable &Variable) {
  SmallVector<Value *> Addresses = {&Variable};
  for (size_t Next = 0; Next < Addresses.size(); ++Next)
    copy_if(Addresses[Next]->users(), std::back_inserter(Addresses),
            IsaPred<GetElementPtrInst>);
  return Addresses;
}

/// Whether a pointer into any address space would do for \p U.
static bool onlyAccesses(const Use &U) {
  const User *Access = U.getUser();
  if (isa<GetElementPtrInst>(Access))
    return Access->getType()->isPointerTy();
  if (isa<AddrSpaceCastInst>(Access))
    return Access->getType()->getPointerAddressSpace() == GenericSpace;
  if (isa<StoreInst>(Access))
    return U.getOperandNo() == StoreInst::getPointerOperandIndex();
  if (isa<AtomicRMWInst, AtomicCmpXchgInst>(Access))
    return U.getOperandNo() == AtomicRMWInst::getPointerOperandIndex();
  return isa<LoadInst, MemIntrinsic>(Access);
}

/// Newer clangs put C's variables into global memory, and cast their addresses
/// to plain pointers, which then point to no stack.
static bool isCastToPlainPointer(const GlobalVariable &Variable) {
  SmallVector<const User *> Users(Variable.users());
  while (!Users.empty()) {
    const User *U = Users.pop_back_val();
    if (isa<AddrSpaceCastOperator>(U) &&
        U->getType()->getPointerAddressSpace() == PrivateSpace)
      return true;
    if (isa<GEPOperator>(U))
      append_range(Users, U->users());
  }
  return false;
}

static void retypeCalls(Value &Pointer) {
  for (User *U : to_vector(Pointer.users()))
    if (auto *Call = dyn_cast<MemIntrinsic>(U)) {
      SmallVector<Value *> Arguments(Call->args());
      // The builder finds the declaration for the new types.
      CallInst *Retyped = IRBuilder<>(Call).CreateIntrinsic(
          Call->getType(), Call->getIntrinsicID(), Arguments);
      Call->setCalledFunction(Retyped->getCalledFunction());
      Retyped->eraseFromParent();
    }
}

static SmallVector<CallBase *> findCallsWithOtherPointers(Module &M) {
  SmallVector<CallBase *> Calls;
  for (Function &F : M)
    if (!F.isIntrinsic())
      for (Use &U : F.uses())
        if (auto *Call = dyn_cast<CallBase>(U.getUser());
            Call && Call->isCallee(&U) && findCalleeWithOtherPointers(*Call))
          Calls.push_back(Call);
  return Calls;
}

static void relocateGlobals(ModuleContext &Ctx) {
  Module &M = Ctx.M;
  movePrintedStrings(M);
  moveBuiltInVariables(M);
  bool IsAnyPassedOn = !findCallsWithOtherPointers(M).empty();
  for (GlobalVariable &Old : make_early_inc_range(M.globals())) {
    Old.removeDeadConstantUsers();
    if (Old.getAddressSpace() != PrivateSpace) {
      IsAnyPassedOn |=
          Old.getAddressSpace() == GlobalSpace && isCastToPlainPointer(Old);
      continue;
    }
    SmallVector<Value *> Addresses = findAddresses(Old);
    if (!all_of(Addresses,
                [](Value *V) { return all_of(V->uses(), onlyAccesses); })) {
      IsAnyPassedOn = true;
      continue;
    }
    GlobalVariable &New = createSuccessor(Old, Old.getValueType(), GlobalSpace);
    if (Old.hasInitializer())
      New.setInitializer(Old.getInitializer());
    for (Use &U : make_early_inc_range(Old.uses()))
      U.set(&New);
    Addresses.front() = &New;
    for (Value *Address : Addresses)
      Address->mutateType(New.getType());
    for (Value *Address : Addresses)
      retypeCalls(*Address);
    Old.eraseFromParent();
  }
  if (!IsAnyPassedOn)
    return;
  widenPointers(Ctx);
  for (CallBase *Call : findCallsWithOtherPointers(M))
    castPointersOfCall(*Call, *findCalleeWithOtherPointers(*Call));
}

const Invariant SPIRV::RelocatedGlobals = {
    "no global variable is in address space 0", [](ModuleContext &Ctx) {
      return none_of(Ctx.M.globals(), [](const GlobalVariable &Variable) {
        return Variable.getAddressSpace() == PrivateSpace;
      });
    }};

const Step SPIRV::RelocateGlobals = {
    "spirv-relocate-globals", "SPIRV relocate globals", relocateGlobals,
    /*Needs=*/{&PlainSymbols, &NoConstantExpressions},
    /*Leaves=*/{&RelocatedGlobals}};
