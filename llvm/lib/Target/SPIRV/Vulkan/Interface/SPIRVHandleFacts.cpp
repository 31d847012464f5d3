//===- SPIRVHandleFacts.cpp -----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Vulkan/Interface/SPIRVHandleFacts.h"

using namespace llvm;
using namespace llvm::SPIRV;

Value *SPIRV::askHost(ArgumentFacts &Facts, Argument &Parameter,
                      unsigned Reflection) {
  IRBuilder<> B(Parameter.getContext());
  B.SetInsertPointPastAllocas(Parameter.getParent());
  Instruction *Placeholder =
      B.Insert(new FreezeInst(PoisonValue::get(B.getInt32Ty())));
  Facts[&Parameter].push_back({Reflection, Placeholder});
  return Placeholder;
}

/// Each phi and select is first copied without its choices, so that a cycle
/// needs no care and a long chain no recursion.
Value *SPIRV::followHandle(Value *Handle, DenseMap<Value *, Value *> &Words,
                           function_ref<Value *(Value *)> GetOwn) {
  Type *Int32 = Type::getInt32Ty(Handle->getContext());
  SmallVector<Instruction *> Open;
  auto GetWord = [&](Value *Each) -> Value * {
    if (Value *Known = Words.lookup(Each))
      return Known;
    if (!isa<PHINode, SelectInst>(Each))
      return Words[Each] = GetOwn(Each);
    Instruction *Copy = cast<Instruction>(Each)->clone();
    Copy->mutateType(Int32);
    Copy->insertAfter(cast<Instruction>(Each));
    Open.push_back(Copy);
    return Words[Each] = Copy;
  };
  Value *Result = GetWord(Handle);
  while (!Open.empty())
    for (Use &Choice : Open.pop_back_val()->operands())
      if (Choice->getType() == Handle->getType())
        Choice = GetWord(Choice);
  return Result;
}
