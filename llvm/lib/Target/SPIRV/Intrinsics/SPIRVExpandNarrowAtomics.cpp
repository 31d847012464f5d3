//===- SPIRVExpandNarrowAtomics.cpp - Atomics on 8 and 16 bits ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// OpenCL has no atomics on less than 32 bits, so they work on the aligned word
// that holds the value. An update of the byte at address 0x1002 is:
//
//   seen = atomic load of the word at 0x1000
//   do {
//     old = seen >> 16, truncated
//     new = seen, with its third byte replaced by update(old)
//   } until a compare-exchange from seen to new succeeds; else seen is renewed
//
// A compare-exchange is the update that keeps a value other than the expected.
//
//===----------------------------------------------------------------------===//

#include "Intrinsics/SPIRVAtomicAccess.h"
#include "Intrinsics/SPIRVExpandIntrinsics.h"
#include "Support/SPIRVVariables.h"
#include "llvm/Analysis/ValueTracking.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr unsigned WordBytes = 4;

/// A driver takes an access that reaches past a variable for one of another.
static void padToWords(GlobalVariable &Variable) {
  Variable.setAlignment(
      std::max(Variable.getPointerAlignment(Variable.getDataLayout()),
               Align(WordBytes)));
  uint64_t Size =
      Variable.getDataLayout().getTypeAllocSize(Variable.getValueType());
  if (uint64_t Missing = offsetToAlignment(Size, Align(WordBytes)))
    replaceContents(Variable, ConstantStruct::getAnon(
                                  {Variable.getInitializer(),
                                   Constant::getNullValue(getBytesType(
                                       Variable.getContext(), Missing))}));
}

/// Returns the old value.
static Value *accessThroughWord(const AtomicAccess &Access, BuiltinBuilder &B) {
  Type *WordTy = B.getInt32Ty();
  Value *Offset = B.CreateAnd(
      B.CreatePtrToInt(Access.Pointer, B.getIntPtrTy(B.M.getDataLayout())),
      WordBytes - 1);
  Value *Address = B.CreatePtrAdd(Access.Pointer, B.CreateNeg(Offset));
  Value *Shift =
      B.CreateMul(B.CreateTrunc(Offset, WordTy), B.getInt32(CHAR_BIT));
  return Access.performInWord(B, Address, WordTy, Shift);
}

bool SPIRV::isNarrowAtomic(const Instruction &I, const Features &Target) {
  if (!isAtomicAccess(I))
    return false;
  Type *Ty = getAtomicType(I);
  return Ty->isIntegerTy(8) ||
         (Ty->isIntegerTy(16) && !Target.has(Ability::ShortAtomics));
}

Value *SPIRV::expandNarrowAtomic(Instruction &I, BuiltinBuilder &B) {
  AtomicAccess Access = AtomicAccess::describe(I);
  Value *Object = getUnderlyingObject(Access.Pointer);
  Value *Old = nullptr;
  if (isa<AllocaInst>(Object) ||
      Access.Pointer->getType()->getPointerAddressSpace() == PrivateSpace) {
    // No other work-item can see it.
    Old = B.CreateLoad(Access.Ty, Access.Pointer);
    if (Access.Operation)
      B.CreateStore(Access.update(B, Old), Access.Pointer);
  } else {
    Old = accessThroughWord(Access, B);
  }
  if (auto *Variable = dyn_cast<GlobalVariable>(Object);
      Variable && Variable->hasInitializer())
    padToWords(*Variable);
  return Access.getResult(B, Old);
}
