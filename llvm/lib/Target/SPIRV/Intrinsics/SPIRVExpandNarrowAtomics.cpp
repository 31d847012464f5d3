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

#include "Calls/SPIRVBuildIf.h"
#include "Calls/SPIRVInstructionCall.h"
#include "Intrinsics/SPIRVExpandIntrinsics.h"
#include "Support/SPIRVMemoryModel.h"
#include "Support/SPIRVOpcodes.h"
#include "Support/SPIRVVariables.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Transforms/Utils/LowerAtomic.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr unsigned WordBytes = 4;

namespace {
/// What an atomic of IR and a call of an atomic instruction have in common.
struct AtomicAccess {
  Value *Pointer;
  Type *Ty;
  SyncScope::ID Scope;
  AtomicOrdering Ordering;
  /// None for a load.
  std::optional<AtomicRMWInst::BinOp> Operation = std::nullopt;
  Value *Operand = nullptr;
  /// Only for a compare-exchange.
  Value *Expected = nullptr;

  Value *update(IRBuilderBase &B, Value *Old) const {
    Value *New = buildAtomicRMWValue(*Operation, B, Old, Operand);
    return Expected ? B.CreateSelect(B.CreateICmpEQ(Old, Expected), New, Old)
                    : New;
  }
};
} // namespace

/// What is not constant is taken at its strongest.
static AtomicAccess describeCall(CallInst &I, unsigned Opcode) {
  auto GetOrdering = [&](unsigned Index) {
    auto *Known = dyn_cast<ConstantInt>(I.getArgOperand(Index));
    return Known ? getOrderingFor(Known->getZExtValue())
                 : AtomicOrdering::SequentiallyConsistent;
  };
  auto *Scope = dyn_cast<ConstantInt>(I.getArgOperand(1));
  AtomicAccess Access = {
      I.getArgOperand(0), I.getParamElementType(0),
      I.getContext().getOrInsertSyncScopeID(
          Scope ? getSyncScopeFor(Scope->getZExtValue()) : ""),
      GetOrdering(2)};
  if (Opcode == OpAtomicLoad)
    return Access;
  Access.Operation = AtomicRMWInst::Xchg;
  Access.Operand = I.getArgOperand(I.arg_size() - 1);
  switch (Opcode) {
  case OpAtomicCompareExchange:
  case OpAtomicCompareExchangeWeak:
    Access.Ordering = getMergedAtomicOrdering(Access.Ordering, GetOrdering(3));
    Access.Expected = std::exchange(Access.Operand, I.getArgOperand(4));
    break;
  case OpAtomicIIncrement:
  case OpAtomicIDecrement:
    Access.Operation = AtomicRMWInst::Add;
    Access.Operand = ConstantInt::getSigned(
        Access.Ty, Opcode == OpAtomicIIncrement ? 1 : -1);
    break;
  default:
    for (AtomicRMWInst::BinOp Operation :
         enum_seq_inclusive(AtomicRMWInst::Xchg, AtomicRMWInst::UMin,
                            force_iteration_on_noniterable_enum))
      if (getOpcodeFor(Operation) == Opcode)
        Access.Operation = Operation;
  }
  return Access;
}

static AtomicAccess describe(Instruction &I) {
  if (auto *Load = dyn_cast<LoadInst>(&I))
    return {Load->getPointerOperand(), I.getType(), Load->getSyncScopeID(),
            Load->getOrdering()};
  if (auto *Store = dyn_cast<StoreInst>(&I))
    return {Store->getPointerOperand(), getLoadStoreType(&I),
            Store->getSyncScopeID(),    Store->getOrdering(),
            AtomicRMWInst::Xchg,        Store->getValueOperand()};
  if (auto *RMW = dyn_cast<AtomicRMWInst>(&I))
    return {RMW->getPointerOperand(), I.getType(),
            RMW->getSyncScopeID(),    RMW->getOrdering(),
            RMW->getOperation(),      RMW->getValOperand()};
  if (auto *Swap = dyn_cast<AtomicCmpXchgInst>(&I))
    return {Swap->getPointerOperand(), Swap->getNewValOperand()->getType(),
            Swap->getSyncScopeID(),    Swap->getMergedOrdering(),
            AtomicRMWInst::Xchg,       Swap->getNewValOperand(),
            Swap->getCompareOperand()};
  return describeCall(cast<CallInst>(I), getBuiltinInstr(I)->Opcode);
}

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
static Value *accessThroughWord(const AtomicAccess &Access, bool IsVolatile,
                                BuiltinBuilder &B) {
  Type *WordTy = B.getInt32Ty();
  Value *Offset = B.CreateAnd(
      B.CreatePtrToInt(Access.Pointer, B.getIntPtrTy(B.M.getDataLayout())),
      WordBytes - 1);
  Value *Address = B.CreatePtrAdd(Access.Pointer, B.CreateNeg(Offset));
  Value *Shift =
      B.CreateMul(B.CreateTrunc(Offset, WordTy), B.getInt32(CHAR_BIT));
  auto Extract = [&](Value *Whole) {
    return B.CreateTrunc(B.CreateLShr(Whole, Shift), Access.Ty);
  };
  LoadInst *First =
      B.CreateAlignedLoad(WordTy, Address, Align(WordBytes), IsVolatile);
  First->setAtomic(Access.Operation ? AtomicOrdering::Monotonic
                                    : Access.Ordering,
                   Access.Scope);
  if (!Access.Operation)
    return Extract(First);

  AtomicOrdering Ordering =
      getMergedAtomicOrdering(Access.Ordering, AtomicOrdering::Monotonic);
  Value *Old = nullptr;
  buildRepeat(B, First, [&](Value *Seen) {
    Old = Extract(Seen);
    Value *Changes = B.CreateShl(
        B.CreateZExt(B.CreateXor(Old, Access.update(B, Old)), WordTy), Shift);
    Value *Pair = B.CreateAtomicCmpXchg(
        Address, Seen, B.CreateXor(Seen, Changes), Align(WordBytes), Ordering,
        AtomicOrdering::Monotonic, Access.Scope);
    Value *Renewed = B.CreateExtractValue(Pair, 0);
    return std::pair(B.CreateExtractValue(Pair, 1), Renewed);
  });
  return Old;
}

void SPIRV::expandNarrowAtomic(Instruction &I, BuiltinBuilder &B) {
  AtomicAccess Access = describe(I);
  bool IsNarrow =
      Access.Ty->isIntegerTy(8) ||
      (Access.Ty->isIntegerTy(16) && !B.Target.has(Ability::ShortAtomics));
  if (!IsNarrow)
    return;

  B.SetInsertPoint(&I);
  Value *Object = getUnderlyingObject(Access.Pointer), *Old = nullptr;
  if (isa<AllocaInst>(Object) ||
      Access.Pointer->getType()->getPointerAddressSpace() == PrivateSpace) {
    // No other work-item can see it.
    Old = B.CreateLoad(Access.Ty, Access.Pointer);
    if (Access.Operation)
      B.CreateStore(Access.update(B, Old), Access.Pointer);
  } else {
    Old = accessThroughWord(Access, I.isVolatile(), B);
  }
  if (isa<AtomicCmpXchgInst>(I)) {
    Value *Pair = B.CreateInsertValue(PoisonValue::get(I.getType()), Old, 0);
    Old = B.CreateInsertValue(Pair, B.CreateICmpEQ(Old, Access.Expected), 1);
  }
  replaceInstruction(I, Old);
  if (auto *Variable = dyn_cast<GlobalVariable>(Object);
      Variable && Variable->hasInitializer())
    padToWords(*Variable);
}
