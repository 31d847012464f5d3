//===- SPIRVMovePrintedStrings.cpp ----------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// printf wants its format, and the strings that it prints, in constant memory.
//
//===----------------------------------------------------------------------===//

#include "Globals/SPIRVRelocateGlobals.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::SPIRV;

static void moveStringsOf(Function &Printf) {
  DenseMap<GlobalVariable *, GlobalVariable *> Copies;
  for (User *U : Printf.users()) {
    auto *Call = dyn_cast<CallInst>(U);
    if (!Call || Call->getCalledFunction() != &Printf)
      continue;
    for (Use &Argument : Call->args()) {
      auto *Text = dyn_cast<GlobalVariable>(Argument->stripPointerCasts());
      if (!Text ||
          Argument->getType()->getPointerAddressSpace() != PrivateSpace ||
          !Text->isConstant() || !Text->hasDefinitiveInitializer())
        continue;
      GlobalVariable *&Copy = Copies[Text];
      if (!Copy)
        Copy = new GlobalVariable(
            *Printf.getParent(), Text->getValueType(), /*isConstant=*/true,
            GlobalValue::PrivateLinkage, Text->getInitializer(), "", nullptr,
            GlobalValue::NotThreadLocal, ConstantSpace);
      Value *Old = Argument;
      Argument = Copy;
      RecursivelyDeleteTriviallyDeadInstructions(Old);
    }
    Call->mutateFunctionType(FunctionType::get(
        Call->getType(), Call->getArgOperand(0)->getType(), /*isVarArg=*/true));
  }
  for (GlobalVariable *Text : make_first_range(Copies))
    if (Text->hasZeroLiveUses() && Text->hasLocalLinkage()) {
      Text->removeDeadConstantUsers();
      Text->eraseFromParent();
    }
}

void SPIRV::movePrintedStrings(Module &M) {
  if (Function *Printf = M.getFunction("printf");
      Printf && Printf->isDeclaration() && Printf->arg_size() == 1)
    moveStringsOf(*Printf);
}
