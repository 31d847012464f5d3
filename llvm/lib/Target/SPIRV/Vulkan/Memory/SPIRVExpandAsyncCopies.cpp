//===- SPIRVExpandAsyncCopies.cpp -----------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan has no asynchronous copies. The first work-item copies all, the wait
// is a barrier, and an event means nothing.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Utils/SPIRVBuildIf.h"
#include "Vulkan/Memory/SPIRVMemorySteps.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
struct AsyncCopies {
  explicit AsyncCopies(ModuleContext &) {}
  bool AreExpanded = false;
};
} // namespace

static bool isAsyncCopy(const Instruction &I, const Features &) {
  return getBuiltinInstr(I) == &getInstr(OpGroupAsyncCopy);
}

static Value *expandAsyncCopy(Instruction &Call, BuiltinBuilder &B) {
  auto &I = cast<CallInst>(Call);
  B.Ctx.get<AsyncCopies>().AreExpanded = true;
  enum : uint8_t { To = 1, From, Count, Stride };
  Type *Ty = I.getParamElementType(To);
  if (!Ty) {
    B.fail("its name does not say what it copies");
    return nullptr;
  }
  Value *IsFirst = B.CreateIsNull(
      B.loadBuiltIn(BuiltIn::LocalInvocationIndex, B.getInt32Ty()));
  Value *Length = I.getArgOperand(Count);
  buildLoop(B,
            B.CreateSelect(IsFirst, Length,
                           Constant::getNullValue(Length->getType())),
            [&](Value *Index) {
              auto GetAddress = [&](unsigned Side) {
                Value *Pointer = I.getArgOperand(Side);
                return B.CreateGEP(
                    Ty, Pointer,
                    Pointer->getType()->getPointerAddressSpace() == LocalSpace
                        ? Index
                        : B.CreateMul(Index, I.getArgOperand(Stride)));
              };
              Value *Element = B.CreateLoad(Ty, GetAddress(From));
              B.CreateStore(Element, GetAddress(To));
            });
  return PoisonValue::get(I.getType());
}

static bool isWaitForEvents(const Instruction &I, const Features &) {
  return getBuiltinInstr(I) == &getInstr(OpGroupWaitEvents);
}

static Value *expandWaitForEvents(Instruction &I, BuiltinBuilder &B) {
  Value *Scope = I.getOperand(0);
  return B.createOp(
      OpControlBarrier, I.getType(),
      {Scope, Scope,
       B.getInt32(MemorySemantics::AcquireRelease | B.Ctx.Env.OrderedMemory)});
}

/// With the copies done, nothing is left to wait for.
static void eraseEvents(Function &F) {
  auto HoldsEvent = [](Type *Ty) {
    return containsType(
        Ty, [](Type *Part) { return getTypeClass(Part) == EventClass; });
  };
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (isa<LoadInst, StoreInst, PHINode, SelectInst>(I) &&
        HoldsEvent(isa<StoreInst>(I) ? getLoadStoreType(&I) : I.getType()))
      replaceInstruction(I, PoisonValue::get(I.getType()));
    else if (auto *Alloca = dyn_cast<AllocaInst>(&I);
             Alloca && HoldsEvent(Alloca->getAllocatedType()))
      Alloca->setAllocatedType(Type::getInt32Ty(F.getContext()));
}

static void finishAsyncCopies(ModuleContext &Ctx) {
  if (std::exchange(Ctx.get<AsyncCopies>().AreExpanded, false))
    for_each(Ctx.M, eraseEvents);
}

static const Rule AsyncCopyRules[] = {
    {{Instruction::Call}, isAsyncCopy, expandAsyncCopy},
    {{Instruction::Call}, isWaitForEvents, expandWaitForEvents}};

const Invariant SPIRV::NoAsyncCopies = {
    "there is no asynchronous copy",
    [](ModuleContext &Ctx) { return hasNoMatch(Ctx, AsyncCopyRules); }};

const Step SPIRV::ExpandAsyncCopies = {
    "spirv-expand-async-copies", "SPIRV expand asynchronous copies",
    finishAsyncCopies,
    /*Needs=*/{&CheckedCalls},
    /*Leaves=*/{&NoAsyncCopies}, AsyncCopyRules};
