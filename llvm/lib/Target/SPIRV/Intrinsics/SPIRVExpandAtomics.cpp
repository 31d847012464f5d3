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
#include "Calls/SPIRVTypeRequirements.h"
#include "Intrinsics/SPIRVAtomicAccess.h"
#include "Intrinsics/SPIRVExpandIntrinsics.h"
#include "Intrinsics/SPIRVIntrinsicsSteps.h"
#include "Support/SPIRVOpcodes.h"
#include "llvm/CodeGen/AtomicExpandUtils.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool isFloatSubtraction(const Instruction &I, const Features &) {
  return cast<AtomicRMWInst>(I).getOperation() == AtomicRMWInst::FSub;
}

static Value *addNegated(Instruction &I, BuiltinBuilder &B) {
  auto &RMW = cast<AtomicRMWInst>(I);
  RMW.setOperation(AtomicRMWInst::FAdd);
  RMW.setOperand(1, B.Insert(UnaryOperator::CreateFNeg(RMW.getValOperand())));
  return &I;
}

static bool isMissingUpdate(const Instruction &I, const Features &) {
  return getOpcodeFor(cast<AtomicRMWInst>(I).getOperation()) == OpUndef;
}

/// The loop exchanges the bits of a float, so a NaN compares equal to itself.
static Value *expandToLoop(Instruction &I, BuiltinBuilder &Builder) {
  // LLVM's expansion replaces what it is given, so it gets a copy.
  WeakTrackingVH Result = Builder.Insert(I.clone());
  expandAtomicRMWToCmpXchg(
      cast<AtomicRMWInst>(Result),
      [&](IRBuilderBase &B, Value *Pointer, Value *Expected, Value *New,
          Align Alignment, AtomicOrdering Order, SyncScope::ID Scope,
          Value *&Success, Value *&Old, auto...) {
        Type *Ty = New->getType();
        Type *Bits = B.getIntNTy(Ty->getPrimitiveSizeInBits());
        Expected = B.CreateBitCast(Expected, Bits);
        Value *Pair = B.CreateAtomicCmpXchg(
            Pointer, Expected, B.CreateBitCast(New, Bits), Alignment, Order,
            AtomicCmpXchgInst::getStrongestFailureOrdering(Order), Scope);
        Success = B.CreateExtractValue(Pair, 1);
        Old = B.CreateBitCast(B.CreateExtractValue(Pair, 0), Ty);
      });
  return Result;
}

/// Whether \p I computes with floats, and needs an extension that is off.
static bool isMissingFloatAtomic(const Instruction &I, const Features &Target) {
  if (!isAtomicAccess(I))
    return false;
  const auto *RMW = dyn_cast<AtomicRMWInst>(&I);
  const InstrInfo *Instr =
      RMW && RMW->isFloatingPointOperation()
          ? findFloatForm(getOpcodeFor(RMW->getOperation()))
          : getBuiltinInstr(I);
  if (!Instr || !Instr->IntegerForm)
    return false;
  Type *Ty = getAtomicType(I);
  uint64_t Bits = Ty->getPrimitiveSizeInBits().getKnownMinValue();
  return !hasFloatAtomic(*Instr, Ty, Target) &&
         (Bits == 16 || Bits == 32 ||
          (Bits == 64 &&
           Target.has(CapabilityOperand, Capability::Int64Atomics)));
}

static Value *updateFloatByLoop(Instruction &I, BuiltinBuilder &B) {
  AtomicAccess Access = AtomicAccess::describe(I);
  unsigned Bits = Access.Ty->getPrimitiveSizeInBits();
  return Bits < 32 ? expandNarrowAtomic(I, B)
                   : Access.performInWord(B, Access.Pointer, B.getIntNTy(Bits),
                                          /*Shift=*/nullptr);
}

static bool isAtomicOnPointers(const Instruction &I, const Features &) {
  return I.isAtomic() && getAtomicType(I)->isPointerTy();
}

static Value *redoOnAddresses(Instruction &I, BuiltinBuilder &B) {
  Type *Ty = getAtomicType(I);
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

static const Rule AtomicExpansions[] = {
    {{Instruction::AtomicRMW}, isFloatSubtraction, addNegated},
    {{Instruction::AtomicRMW}, isMissingUpdate, expandToLoop},
    {{Instruction::AtomicRMW, Instruction::Call},
     isMissingFloatAtomic,
     updateFloatByLoop},
    {{Instruction::Load, Instruction::Store, Instruction::AtomicRMW,
      Instruction::AtomicCmpXchg},
     isAtomicOnPointers,
     redoOnAddresses},
    {{Instruction::Load, Instruction::Store, Instruction::AtomicRMW,
      Instruction::AtomicCmpXchg, Instruction::Call},
     isNarrowAtomic,
     expandNarrowAtomic}};

const Invariant SPIRV::NativeAtomics = {
    "each atomic is one of SPIR-V's",
    [](ModuleContext &Ctx) { return hasNoMatch(Ctx, AtomicExpansions); }};

const Step SPIRV::ExpandAtomics = {"spirv-expand-atomics",
                                   "SPIRV expand atomics",
                                   /*Run=*/nullptr,
                                   /*Needs=*/{&CheckedCalls},
                                   /*Leaves=*/{&NativeAtomics},
                                   AtomicExpansions};
