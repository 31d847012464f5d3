//===- SPIRVExpandAtomics.cpp ---------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIR-V has atomics on numbers only, and not all of LLVM's operations. A
// subtraction of floats adds the negated value, the other missing operations
// loop around a compare-exchange, and a pointer goes as an integer:
//
//   %old = atomicrmw xchg ptr %p, ptr %v    %n = ptrtoint ptr %v to i64
//                                     =>    %o = atomicrmw xchg ptr %p, i64 %n
//                                           %old = inttoptr i64 %o to ptr
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Intrinsics/SPIRVExpandIntrinsics.h"
#include "Support/SPIRVOpcodes.h"
#include "llvm/CodeGen/AtomicExpandUtils.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The loop exchanges the bits of a float, so a NaN compares equal to itself.
static AtomicCmpXchgInst &expandToLoop(AtomicRMWInst &RMW) {
  AtomicCmpXchgInst *Pair = nullptr;
  expandAtomicRMWToCmpXchg(
      &RMW, [&](IRBuilderBase &B, Value *Pointer, Value *Expected, Value *New,
                Align Alignment, AtomicOrdering Order, SyncScope::ID Scope,
                Value *&Success, Value *&Old, auto...) {
        Type *Ty = New->getType(),
             *Bits = B.getIntNTy(Ty->getPrimitiveSizeInBits());
        Expected = B.CreateBitCast(Expected, Bits);
        Pair = B.CreateAtomicCmpXchg(
            Pointer, Expected, B.CreateBitCast(New, Bits), Alignment, Order,
            AtomicCmpXchgInst::getStrongestFailureOrdering(Order), Scope);
        Success = B.CreateExtractValue(Pair, 1);
        Old = B.CreateBitCast(B.CreateExtractValue(Pair, 0), Ty);
      });
  return *Pair;
}

/// Does the atomic \p I, whose values are pointers of type \p Ty, on integers.
static Value *redoOnAddresses(Instruction &I, Type *Ty, BuiltinBuilder &B) {
  Type *Address = I.getDataLayout().getIntPtrType(Ty);
  unsigned LocationIndex =
      isa<StoreInst>(I) ? StoreInst::getPointerOperandIndex() : 0;
  Instruction *New = I.clone();
  for (Use &Operand : New->operands())
    if (Operand.getOperandNo() != LocationIndex)
      Operand = B.CreatePtrToInt(Operand, Address);
  if (isa<StoreInst>(I))
    return B.Insert(New);
  if (!isa<AtomicCmpXchgInst>(I)) {
    New->mutateType(Address);
    return B.CreateIntToPtr(B.Insert(New), Ty);
  }
  New->mutateType(StructType::get(Address, B.getInt1Ty()));
  B.Insert(New);
  Value *Old = B.CreateIntToPtr(B.CreateExtractValue(New, 0), Ty);
  Value *Pair = B.CreateInsertValue(PoisonValue::get(I.getType()), Old, 0);
  return B.CreateInsertValue(Pair, B.CreateExtractValue(New, 1), 1);
}

void SPIRV::expandAtomic(Instruction &I, BuiltinBuilder &B) {
  B.SetInsertPoint(&I);
  if (auto *RMW = dyn_cast<AtomicRMWInst>(&I)) {
    if (RMW->getOperation() == AtomicRMWInst::FSub) {
      RMW->setOperation(AtomicRMWInst::FAdd);
      RMW->setOperand(
          1, B.Insert(UnaryOperator::CreateFNeg(RMW->getValOperand())));
    }
    if (getOpcodeFor(RMW->getOperation()) == OpUndef)
      return expandNarrowAtomic(expandToLoop(*RMW), B);
  }
  Type *Ty = isa<LoadInst, StoreInst>(I) ? getLoadStoreType(&I)
                                         : I.getOperand(1)->getType();
  if (Ty->isPointerTy())
    replaceInstruction(I, redoOnAddresses(I, Ty, B));
  else
    expandNarrowAtomic(I, B);
}
