//===- SPIRVLowerAtomics.cpp - Atomics, barriers and fences ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SPIRVBuiltinLowering.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The last entry is the default. A constant key folds to a constant.
Value *BuiltinLowering::mapConstants(Value *Key,
                                     ArrayRef<std::pair<Word, Word>> Table) {
  Value *V = B.getInt32(Table.back().second);
  for (auto [From, To] : Table.drop_back())
    V = B.CreateSelect(B.CreateICmpEQ(Key, B.getInt32(From)), B.getInt32(To),
                       V);
  return V;
}

Value *BuiltinLowering::getScope(unsigned Index, Word Default) {
  if (Index >= Args.size())
    return B.getInt32(Default);
  return mapConstants(Args[Index], {{0, Scope::Invocation},
                                    {1, Scope::Workgroup},
                                    {2, Scope::Device},
                                    {4, Scope::Subgroup},
                                    {3, Scope::CrossDevice}});
}

Value *BuiltinLowering::getOrder(unsigned Index, Word Default) {
  if (Index >= Args.size())
    return B.getInt32(Default);
  return mapConstants(Args[Index],
                      {{0, MemorySemantics::None},
                       {2, MemorySemantics::Acquire},
                       {3, MemorySemantics::Release},
                       {4, MemorySemantics::AcquireRelease},
                       {5, MemorySemantics::SequentiallyConsistent}});
}

Value *BuiltinLowering::getSemantics(unsigned OrderIndex) {
  unsigned Space = Args[0]->getType()->getPointerAddressSpace();
  Word Memory = Space == LocalSpace    ? MemorySemantics::WorkgroupMemory
                : Space == GlobalSpace ? MemorySemantics::CrossWorkgroupMemory
                                       : MemorySemantics::None;
  return B.CreateOr(
      getOrder(OrderIndex, MemorySemantics::SequentiallyConsistent), Memory);
}

/// From CLK_LOCAL_MEM_FENCE (1), CLK_GLOBAL_MEM_FENCE (2) and
/// CLK_IMAGE_MEM_FENCE (4).
Value *BuiltinLowering::getFenceMemory() {
  return B.CreateOr(B.CreateShl(B.CreateAnd(Args[0], 3), 8),
                    B.CreateShl(B.CreateAnd(Args[0], 4), 9));
}

Value *BuiltinLowering::createAtomic(unsigned Opcode, Value *Scope,
                                     Value *Semantics, ArrayRef<Value *> Rest) {
  SmallVector<Value *, 8> Operands = {Args[0], Scope, Semantics};
  append_range(Operands, Rest);
  if (Result->isFPOrFPVectorTy()) {
    if (Opcode == OpAtomicISub && Operands.back()->getType() == Result)
      Operands.back() = B.CreateFNeg(Operands.back());
    if (Opcode == OpAtomicIAdd || Opcode == OpAtomicISub)
      Opcode = OpAtomicFAddEXT;
    else if (Opcode == OpAtomicSMin || Opcode == OpAtomicSMax)
      Opcode = Opcode == OpAtomicSMin ? OpAtomicFMinEXT : OpAtomicFMaxEXT;
  }
  return adapt(Opcode, Result, Operands);
}

Value *BuiltinLowering::lowerLegacyAtomic() {
  if (!hasArguments(1, 3))
    return fail();
  Value *Relaxed = B.getInt32(MemorySemantics::None);
  Value *Scope = B.getInt32(Scope::Workgroup);
  if (Row.ForSigned == OpAtomicCompareExchange && Args.size() == 3)
    return createAtomic(Row.ForSigned, Scope, Relaxed,
                        {Relaxed, Args[2], Args[1]});
  return createAtomic(pickOpcode(), Scope, Relaxed,
                      ArrayRef(Args).drop_front());
}

Value *BuiltinLowering::lowerAtomic() {
  unsigned Order = getInstr(Row.ForSigned).NumRequired - 2;
  if (!hasArguments(Order, Order + 2) || !Args[0]->getType()->isPointerTy() ||
      !hasIntegers(Order))
    return fail();
  Value *Scope = getScope(Order + 1, Scope::Device);
  return createAtomic(pickOpcode(), Scope, getSemantics(Order),
                      ArrayRef(Args).slice(1, Order - 1));
}

Value *BuiltinLowering::lowerCompareExchange() {
  if (!hasArguments(3, 6) || !Args[0]->getType()->isPointerTy() ||
      !Args[1]->getType()->isPointerTy() || !hasIntegers(3) ||
      !Result->isIntegerTy() ||
      !is_contained({IntegerClass, FloatClass},
                    getTypeClass(Args[2]->getType())))
    return fail();
  // Floats are compared by their bits.
  Type *Ty = B.getIntNTy(Args[2]->getType()->getPrimitiveSizeInBits());
  Value *Expected = B.CreateLoad(Ty, Args[1]);
  unsigned Opcode = B.Target.hasInstr(Row.ForSigned) ? Row.ForSigned
                                                     : OpAtomicCompareExchange;
  Value *Old =
      B.createOp(Opcode, Ty,
                 {Args[0], getScope(5, Scope::Device), getSemantics(3),
                  getSemantics(4), B.CreateBitCast(Args[2], Ty), Expected});
  B.CreateStore(Old, Args[1]);
  return B.CreateZExt(B.CreateICmpEQ(Old, Expected), Result);
}

Value *BuiltinLowering::lowerBarrier() {
  if (!hasArguments(1, 2) || !hasIntegers(0))
    return fail();
  return B.createOp(
      OpControlBarrier, Result,
      {B.getInt32(*Row.Scope), getScope(1, *Row.Scope),
       B.CreateOr(getFenceMemory(), MemorySemantics::SequentiallyConsistent)});
}

Value *BuiltinLowering::lowerFence() {
  if (!hasArguments(1, 3) || !hasIntegers(0))
    return fail();
  Value *Memory = getFenceMemory();
  return B.createOp(OpMemoryBarrier, Result,
                    {getScope(2, Scope::Workgroup),
                     B.CreateOr(Memory, getOrder(1, Row.Variant))});
}
