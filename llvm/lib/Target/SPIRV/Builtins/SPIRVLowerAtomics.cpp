//===- SPIRVLowerAtomics.cpp - Atomics, barriers and fences ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/SPIRVOpenCLLowering.h"
#include "Support/SPIRVMemoryModel.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The last entry is the default. A constant key folds to a constant.
Value *OpenCLLowering::mapConstants(Value *Key,
                                    ArrayRef<std::pair<Word, Word>> Table) {
  Value *V = B.getInt32(Table.back().second);
  for (auto [From, To] : Table.drop_back())
    V = B.CreateSelect(B.CreateICmpEQ(Key, B.getInt32(From)), B.getInt32(To),
                       V);
  return V;
}

/// The keys here and below are the values of memory_scope and memory_order in
/// clang's opencl-c-base.h.
Value *OpenCLLowering::getScope(unsigned Index, Word Default) {
  if (Index >= Args.size())
    return B.getInt32(Default);
  bool IsAtomic = Row.Family != FenceFamily && Row.Family != BarrierFamily;
  return mapConstants(
      Args[Index],
      {{0, IsAtomic ? widenForAtomic(Scope::Invocation) : Scope::Invocation},
       {1, Scope::Workgroup},
       {2, Scope::Device},
       {4, Scope::Subgroup},
       {3, Scope::CrossDevice}});
}

Value *OpenCLLowering::getOrder(unsigned Index, Word Default) {
  if (Index >= Args.size())
    return B.getInt32(Default);
  return mapConstants(Args[Index],
                      {{0, MemorySemantics::None},
                       {2, MemorySemantics::Acquire},
                       {3, MemorySemantics::Release},
                       {4, MemorySemantics::AcquireRelease},
                       {5, MemorySemantics::SequentiallyConsistent}});
}

/// An atomic of OpenCL orders the memory that it works on.
Value *OpenCLLowering::getSemantics(unsigned OrderIndex) {
  Value *Order = getOrder(OrderIndex, MemorySemantics::SequentiallyConsistent);
  switch (Args[0]->getType()->getPointerAddressSpace()) {
  case LocalSpace:
    return B.CreateOr(Order, MemorySemantics::WorkgroupMemory);
  case GenericSpace:
    return Order == B.getInt32(MemorySemantics::None)
               ? Order
               : B.CreateOr(Order, B.Ctx.Env.OrderedMemory);
  case PrivateSpace:
    return Order;
  default:
    return B.CreateOr(Order, MemorySemantics::CrossWorkgroupMemory);
  }
}

/// A call may name a scope or an order that its instruction cannot have, and
/// that gives way to the nearest one that it can.
void OpenCLLowering::restrictAtomic(unsigned Opcode,
                                    MutableArrayRef<Value *> Operands) {
  enum : uint8_t { Pointer, ScopeIndex, Semantics, SemanticsIfUnequal };
  auto Restrict = [&](unsigned Index, Word (*Map)(Word)) {
    if (Index < Operands.size() && Operands[Index]->getType()->isIntegerTy(32))
      if (auto *Known = dyn_cast<ConstantInt>(Operands[Index]))
        Operands[Index] = B.getInt32(Map(Known->getZExtValue()));
  };
  Restrict(ScopeIndex, widenForAtomic);
  if (Opcode == OpAtomicLoad)
    Restrict(Semantics, restrictToLoad);
  else if (Opcode == OpAtomicStore || Opcode == OpAtomicFlagClear)
    Restrict(Semantics, restrictToStore);
  else if (Opcode == OpAtomicCompareExchange ||
           Opcode == OpAtomicCompareExchangeWeak)
    Restrict(SemanticsIfUnequal, restrictToLoad);
}

/// OpenCL's fence flags are SPIR-V's bits for the same memories, shifted down.
Value *OpenCLLowering::getFenceMemory() {
  constexpr unsigned LocalFence = 1;
  constexpr unsigned GlobalFence = 2;
  constexpr unsigned ImageFence = 4;
  auto Move = [&](unsigned Flags, Word Memories) {
    return B.CreateShl(B.CreateAnd(Args[0], Flags), Log2_32(Memories / Flags));
  };
  Value *Buffers =
      Move(LocalFence | GlobalFence, MemorySemantics::WorkgroupMemory |
                                         MemorySemantics::CrossWorkgroupMemory);
  return B.CreateOr(Buffers, Move(ImageFence, MemorySemantics::ImageMemory));
}

Value *OpenCLLowering::createAtomic(unsigned Opcode, Value *Scope,
                                    Value *Semantics, ArrayRef<Value *> Rest) {
  SmallVector<Value *, 8> Operands = {Args[0], Scope, Semantics};
  append_range(Operands, Rest);
  if (Result->isFPOrFPVectorTy()) {
    // There is no atomic subtraction of floats.
    if (Opcode == OpAtomicISub) {
      if (Operands.back()->getType() == Result)
        Operands.back() = B.CreateFNeg(Operands.back());
      Opcode = OpAtomicIAdd;
    }
    if (const InstrInfo *ForFloats = findFloatForm(Opcode))
      Opcode = ForFloats->Opcode;
  }
  return adapt(Opcode, Result, Operands);
}

Value *OpenCLLowering::lowerLegacyAtomic() {
  if (!hasArguments(1, 3))
    return fail();
  Value *Relaxed = B.getInt32(MemorySemantics::None);
  // OpenCL 1.2 allows no other scope.
  Value *Scope = B.getInt32(Scope::Device);
  if (Row.ForSigned == OpAtomicCompareExchange && Args.size() == 3)
    return createAtomic(Row.ForSigned, Scope, Relaxed,
                        {Relaxed, Args[2], Args[1]});
  return createAtomic(pickOpcode(), Scope, Relaxed,
                      ArrayRef(Args).drop_front());
}

/// OpenCL has the pointer and the values, then maybe an order and a scope.
/// SPIR-V has the same operands, with the scope and the order after the
/// pointer:
///
///   atomic_fetch_add_explicit(p, v, order, scope)
///   OpAtomicIAdd p scope semantics v
///
/// So the instruction's record tells how many arguments come before the order.
Value *OpenCLLowering::lowerAtomic() {
  constexpr unsigned NumOptional = 2;
  unsigned OrderIndex = getInstr(Row.ForSigned).NumRequired - NumOptional;
  if (!hasArguments(OrderIndex, OrderIndex + NumOptional) ||
      !Args[0]->getType()->isPointerTy() || !hasIntegers(OrderIndex))
    return fail();
  Value *Scope = getScope(OrderIndex + 1, Scope::Device);
  ArrayRef<Value *> Values = ArrayRef(Args).take_front(OrderIndex).drop_front();
  return createAtomic(pickOpcode(), Scope, getSemantics(OrderIndex), Values);
}

Value *OpenCLLowering::lowerCompareExchange() {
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
  Value *Old = adapt(Opcode, Ty,
                     {Args[0], getScope(5, Scope::Device), getSemantics(3),
                      getSemantics(4), B.CreateBitCast(Args[2], Ty), Expected});
  B.CreateStore(Old, Args[1]);
  return B.CreateZExt(B.CreateICmpEQ(Old, Expected), Result);
}

Value *OpenCLLowering::lowerBarrier() {
  if (!hasArguments(1, 2) || !hasIntegers(0))
    return fail();
  return B.createOp(Row.ForSigned, Result,
                    {B.getInt32(*Row.Scope), getScope(1, *Row.Scope),
                     B.CreateOr(getFenceMemory(), Row.Variant)});
}

Value *OpenCLLowering::lowerFence() {
  if (!hasArguments(1, 3) || !hasIntegers(0))
    return fail();
  Value *Memory = getFenceMemory();
  Value *Reach = getScope(2, Scope::Workgroup);
  // Kernels count on mem_fence for other groups too, as OpenCL's drivers have
  // it. Vulkan's take a scope at its word.
  if (B.Ctx.Env.HostsKernels && Args.size() == 1)
    Reach = B.CreateSelect(
        B.CreateICmpUGT(Memory, B.getInt32(MemorySemantics::WorkgroupMemory)),
        B.getInt32(Scope::Device), Reach);
  return B.createOp(OpMemoryBarrier, Result,
                    {Reach, B.CreateOr(Memory, getOrder(1, Row.Variant))});
}
