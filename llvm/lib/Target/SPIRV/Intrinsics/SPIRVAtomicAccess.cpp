//===- SPIRVAtomicAccess.cpp - Any atomic, described ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Intrinsics/SPIRVAtomicAccess.h"
#include "Support/SPIRVMemoryModel.h"
#include "Support/SPIRVOpcodes.h"
#include "Utils/SPIRVBuildIf.h"
#include "llvm/Transforms/Utils/LowerAtomic.h"

using namespace llvm;
using namespace llvm::SPIRV;

bool SPIRV::isAtomicAccess(const Instruction &I) {
  // Of the calls, only those with a pointer are worth looking up.
  if (const auto *Call = dyn_cast<CallInst>(&I)) {
    const InstrInfo *Instr = Call->getOperand(0)->getType()->isPointerTy()
                                 ? getBuiltinInstr(I)
                                 : nullptr;
    return Instr && Instr->IsAtomic;
  }
  return I.isAtomic() && !isa<FenceInst>(I);
}

Type *SPIRV::getAtomicType(const Instruction &I) {
  if (const auto *Call = dyn_cast<CallInst>(&I))
    return Call->getParamElementType(0);
  if (isa<LoadInst>(I))
    return I.getType();
  return I.getOperand(isa<StoreInst>(I) ? 0 : 1)->getType();
}

static AtomicAccess describeCall(CallInst &I, unsigned Opcode) {
  auto GetOrdering = [&](unsigned Index) {
    auto *Known = dyn_cast<ConstantInt>(I.getArgOperand(Index));
    return Known ? getOrderingFor(Known->getZExtValue())
                 : AtomicOrdering::SequentiallyConsistent;
  };
  auto *Scope = dyn_cast<ConstantInt>(I.getArgOperand(1));
  AtomicAccess Access = {
      &I, I.getArgOperand(0), I.getParamElementType(0),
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
         enum_seq_inclusive(AtomicRMWInst::Xchg, AtomicRMWInst::FMin,
                            force_iteration_on_noniterable_enum))
      if (AtomicRMWInst::isFPOperation(Operation)
              ? findFloatForm(getOpcodeFor(Operation)) == &getInstr(Opcode)
              : getOpcodeFor(Operation) == Opcode)
        Access.Operation = Operation;
  }
  return Access;
}

AtomicAccess AtomicAccess::describe(Instruction &I) {
  if (auto *Load = dyn_cast<LoadInst>(&I))
    return {&I, Load->getPointerOperand(), I.getType(), Load->getSyncScopeID(),
            Load->getOrdering()};
  if (auto *Store = dyn_cast<StoreInst>(&I))
    return {&I,
            Store->getPointerOperand(),
            getLoadStoreType(&I),
            Store->getSyncScopeID(),
            Store->getOrdering(),
            AtomicRMWInst::Xchg,
            Store->getValueOperand()};
  if (auto *RMW = dyn_cast<AtomicRMWInst>(&I))
    return {&I,
            RMW->getPointerOperand(),
            I.getType(),
            RMW->getSyncScopeID(),
            RMW->getOrdering(),
            RMW->getOperation(),
            RMW->getValOperand()};
  if (auto *Swap = dyn_cast<AtomicCmpXchgInst>(&I))
    return {&I,
            Swap->getPointerOperand(),
            Swap->getNewValOperand()->getType(),
            Swap->getSyncScopeID(),
            Swap->getMergedOrdering(),
            AtomicRMWInst::Xchg,
            Swap->getNewValOperand(),
            Swap->getCompareOperand()};
  return describeCall(cast<CallInst>(I), getBuiltinInstr(I)->Opcode);
}

Value *AtomicAccess::update(IRBuilderBase &B, Value *Old) const {
  Value *New = buildAtomicRMWValue(*Operation, B, Old, Operand);
  return Expected ? B.CreateSelect(B.CreateICmpEQ(Old, Expected), New, Old)
                  : New;
}

Value *AtomicAccess::performInWord(BuiltinBuilder &B, Value *Address,
                                   Type *WordTy, Value *Shift) const {
  Type *BitsTy = B.getIntNTy(Ty->getPrimitiveSizeInBits());
  Align Alignment(WordTy->getIntegerBitWidth() / CHAR_BIT);
  auto Extract = [&](Value *Whole) {
    return Shift ? B.CreateTrunc(B.CreateLShr(Whole, Shift), BitsTy) : Whole;
  };
  LoadInst *First =
      B.CreateAlignedLoad(WordTy, Address, Alignment, I->isVolatile());
  First->setAtomic(Operation ? AtomicOrdering::Monotonic : Ordering, Scope);
  if (!Operation)
    return B.CreateBitCast(Extract(First), Ty);

  AtomicOrdering OnSuccess =
      getMergedAtomicOrdering(Ordering, AtomicOrdering::Monotonic);
  Value *Old = nullptr;
  buildRepeat(B, First, [&](Value *Seen) {
    Value *OldBits = Extract(Seen);
    Old = B.CreateBitCast(OldBits, Ty);
    Value *New = B.CreateBitCast(update(B, Old), BitsTy);
    if (Shift)
      New = B.CreateXor(
          Seen,
          B.CreateShl(B.CreateZExt(B.CreateXor(OldBits, New), WordTy), Shift));
    Value *Pair =
        B.CreateAtomicCmpXchg(Address, Seen, New, Alignment, OnSuccess,
                              AtomicOrdering::Monotonic, Scope);
    Value *Renewed = B.CreateExtractValue(Pair, 0);
    return std::pair(B.CreateExtractValue(Pair, 1), Renewed);
  });
  return Old;
}

Value *AtomicAccess::getResult(IRBuilderBase &B, Value *Old) const {
  if (!isa<AtomicCmpXchgInst>(I))
    return Old;
  Value *Pair = B.CreateInsertValue(PoisonValue::get(I->getType()), Old, 0);
  return B.CreateInsertValue(Pair, B.CreateICmpEQ(Old, Expected), 1);
}
