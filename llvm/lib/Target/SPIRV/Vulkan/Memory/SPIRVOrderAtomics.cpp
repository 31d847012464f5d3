//===- SPIRVOrderAtomics.cpp ----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan has no sequential consistency: its strongest order lets a load pass an
// earlier store. But updates of one place always have one order, and each that
// acquires and releases synchronizes with the next. So where all accesses are
// such updates, they behave as if they were interleaved:
//
//   atomic_store(x, 1);          fence; exchange(x, 1);
//   a = atomic_load(y);    =>    fence; a = fetch_or(y, 0);
//
// The fences do as much for a compare-exchange that fails and so stores
// nothing.
//
// Loads, stores and exchanges of floats need features of their own, so they are
// done on integers.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Intrinsics/SPIRVAtomicAccess.h"
#include "Steps/SPIRVRewriter.h"
#include "Support/SPIRVMemoryModel.h"
#include "Vulkan/Memory/SPIRVMemorySteps.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The positions of an atomic instruction's operands.
static constexpr unsigned ScopePosition = 1, SemanticsPosition = 2;

static Word getOrderedMemories(const Instruction &I, const Environment &Env) {
  const auto *Known =
      isa<CallInst>(I) ? dyn_cast<ConstantInt>(I.getOperand(SemanticsPosition))
                       : nullptr;
  return Known ? Known->getZExtValue() & ~OrderBits : Env.OrderedMemory;
}

static bool isSequential(const AtomicAccess &Access, const Environment &Env) {
  return Access.Ordering == AtomicOrdering::SequentiallyConsistent &&
         getOrderedMemories(*Access.I, Env);
}

static Value *getScopeOperand(Instruction &I, const AtomicAccess &Access,
                              BuiltinBuilder &B) {
  if (isa<CallInst>(I))
    return I.getOperand(ScopePosition);
  SmallVector<StringRef> Names;
  I.getContext().getSyncScopeNames(Names);
  return B.getInt32(
      widenForAtomic(getScopeFor(Names[Access.Scope], B.Ctx.Env)));
}

static Value *orderAtomic(Instruction &I, BuiltinBuilder &B) {
  AtomicAccess Access = AtomicAccess::describe(I);
  Word Memories = getOrderedMemories(I, B.Ctx.Env);
  Value *Scope = getScopeOperand(I, Access, B);
  Value *Semantics = B.getInt32(
      (getSemanticsFor(Access.Ordering, B.Ctx.Env) & OrderBits) | Memories);
  bool IsSequential = isSequential(Access, B.Ctx.Env);
  if (IsSequential)
    B.createOp(OpMemoryBarrier, B.getVoidTy(), {Scope, Semantics});
  // A compare-exchange may not order more when it fails.
  if (Access.Expected && isa<CallInst>(I))
    I.setOperand(SemanticsPosition, Semantics);

  bool IsLoad = !Access.Operation;
  bool OnlyMoves =
      IsLoad || (Access.Operation == AtomicRMWInst::Xchg && !Access.Expected);
  if (!OnlyMoves || !(Access.Ty->isFloatingPointTy() ||
                      (IsSequential && Access.Ty->isIntegerTy())))
    return &I;
  Type *WordTy = B.getIntNTy(Access.Ty->getPrimitiveSizeInBits());
  SmallVector<Value *, 4> Operands = {Access.Pointer, Scope, Semantics};
  unsigned Opcode = OpAtomicLoad;
  if (!IsLoad) {
    Operands.push_back(B.CreateBitCast(Access.Operand, WordTy));
    Opcode = I.getType()->isVoidTy() && !IsSequential ? OpAtomicStore
                                                      : OpAtomicExchange;
  } else if (IsSequential) {
    Operands.push_back(Constant::getNullValue(WordTy));
    Opcode = OpAtomicOr;
  }
  Value *Old = B.createOp(
      Opcode, Opcode == OpAtomicStore ? B.getVoidTy() : WordTy, Operands);
  return I.getType()->isVoidTy() ? Old : B.CreateBitCast(Old, I.getType());
}

static void orderAtomics(ModuleContext &Ctx) {
  BuiltinBuilder B(Ctx);
  for (Function &F : Ctx.M)
    for (Instruction &I : make_early_inc_range(instructions(F)))
      if (isAtomicAccess(I))
        rewriteOnce(I, B, orderAtomic);
}

const Invariant SPIRV::OrderedAtomics = {
    "no atomic load or store is sequentially consistent, or moves a float",
    [](ModuleContext &Ctx) {
      return hasNoInstruction(Ctx, [&](Instruction &I) {
        if (!isAtomicAccess(I))
          return false;
        AtomicAccess Access = AtomicAccess::describe(I);
        bool IsLoadOrStore = !Access.Operation || I.getType()->isVoidTy();
        return IsLoadOrStore &&
               (Access.Ty->isFloatingPointTy() ||
                (isSequential(Access, Ctx.Env) && Access.Ty->isIntegerTy()));
      });
    }};

const Step SPIRV::OrderAtomics = {
    "spirv-order-atomics", "SPIRV order atomics for Vulkan", orderAtomics,
    /*Needs=*/{&CheckedCalls, &NativeAtomics},
    /*Leaves=*/{&OrderedAtomics, &CheckedCalls}};
