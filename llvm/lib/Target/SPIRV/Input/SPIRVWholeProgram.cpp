//===- SPIRVWholeProgram.cpp ----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input/SPIRVInputSteps.h"
#include "Support/SPIRVMetadata.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Target/SPIRV/WholeProgram.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool isVisibleToHost(const GlobalValue &Global) {
  if (const auto *F = dyn_cast<Function>(&Global))
    return isEntryPoint(*F) || F->hasFnAttribute("referenced-indirectly");
  const auto *Variable = dyn_cast<GlobalVariable>(&Global);
  if (!Variable || Variable->isDeclaration())
    return false;
  // Drivers let the host read and write a variable in global memory.
  bool IsShared = !Variable->isConstant() &&
                  Variable->getAddressSpace() != LocalSpace &&
                  !Variable->hasLocalLinkage();
  return IsShared || Variable->hasAppendingLinkage() ||
         Variable->isExternallyInitialized() ||
         Variable->hasMetadata(DecorationsKind) || Variable->hasAttributes();
}

/// Nothing can throw, so no handler is reached, nor what it calls.
static void dropHandlers(Function &F) {
  for (BasicBlock &Block : F)
    if (auto *Invoke = dyn_cast<InvokeInst>(Block.getTerminator()))
      changeToCall(Invoke);
  EliminateUnreachableBlocks(F);
  F.setPersonalityFn(nullptr);
}

/// Reads each function when it is reached.
static Error addAllReached(SetVector<Constant *> &Reached) {
  auto AddOperands = [&](User &U) {
    for (Value *Operand : U.operand_values())
      if (isa_and_present<Constant>(Operand) && !isa<ConstantData>(Operand))
        Reached.insert(cast<Constant>(Operand));
  };
  for (size_t Next = 0; Next < Reached.size(); ++Next) {
    Constant *C = Reached[Next];
    if (auto *F = dyn_cast<Function>(C)) {
      if (Error E = F->materialize())
        return E;
      if (F->hasPersonalityFn())
        dropHandlers(*F);
      for (Instruction &I : instructions(F))
        AddOperands(I);
    }
    AddOperands(*C);
  }
  return Error::success();
}

Error SPIRV::reduceToWholeProgram(Module &M) {
  SmallVector<GlobalValue *> Used;
  collectUsedGlobalVariables(M, Used, /*CompilerUsed=*/false);
  collectUsedGlobalVariables(M, Used, /*CompilerUsed=*/true);
  SetVector<Constant *> Reached(Used.begin(), Used.end());
  for (GlobalValue &Global : M.global_values()) {
    if (isVisibleToHost(Global) || Reached.contains(&Global)) {
      Reached.insert(&Global);
    } else if (!Global.isDeclaration() && !Global.hasLocalLinkage()) {
      Global.setLinkage(GlobalValue::InternalLinkage);
      if (auto *Object = dyn_cast<GlobalObject>(&Global))
        Object->setComdat(nullptr);
    }
  }
  if (Error E = addAllReached(Reached))
    return E;

  SmallVector<GlobalValue *> Unreached;
  for (GlobalValue &Global : M.global_values())
    if (!Reached.contains(&Global) && !Global.isDeclaration())
      Unreached.push_back(&Global);
  for (GlobalValue *Global : Unreached)
    if (auto *F = dyn_cast<Function>(Global))
      F->deleteBody();
    else
      Global->dropAllReferences();
  // The reader has the last word on the intrinsics, and refers to every symbol.
  if (Error E = M.materializeAll())
    return E;
  for (GlobalValue *Global : Unreached) {
    Global->removeDeadConstantUsers();
    Global->eraseFromParent();
  }
  for (GlobalVariable &Variable : make_early_inc_range(M.globals()))
    if (Variable.isDeclaration() && Variable.hasZeroLiveUses()) {
      Variable.removeDeadConstantUsers();
      Variable.eraseFromParent();
    }
  return Error::success();
}

const Step SPIRV::ReduceToWholeProgram = {
    "spirv-whole-program", "SPIRV reduce to the whole program",
    [](ModuleContext &Ctx) {
      if (Ctx.isWholeProgram() ||
          (!Ctx.Env.HasLinking && any_of(Ctx.M, isEntryPoint)))
        cantFail(reduceToWholeProgram(Ctx.M));
    },
    /*Needs=*/{}, /*Leaves=*/{}};
