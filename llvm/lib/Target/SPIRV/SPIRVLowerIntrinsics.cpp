//===- SPIRVLowerIntrinsics.cpp - Lower intrinsics and atomics ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Afterwards each intrinsic that the backend supports, and each atomic, is one
// SPIR-V instruction.
//
//===----------------------------------------------------------------------===//

#include "Extensions/SPIRVBFloat.h"
#include "SPIRVBuiltinCalls.h"
#include "SPIRVCarriers.h"
#include "SPIRVDiagnostics.h"
#include "SPIRVExpandIntrinsics.h"
#include "SPIRVOpcodes.h"
#include "SPIRVPasses.h"
#include "SPIRVSubtarget.h"
#include "SPIRVTypes.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/CodeGen/AtomicExpandUtils.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsSPIRV.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/LowerMemIntrinsics.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Up to this size, a memset is a copy from a constant.
static constexpr unsigned MaxPatternBytes = 4096;

namespace {
class IntrinsicLowering {
public:
  IntrinsicLowering(Module &M, const Features &Target) : M(M), B(M, Target) {}

  /// Returns whether \p I has been replaced.
  bool lower(IntrinsicInst &I);
  void lowerAtomic(Instruction &I);

private:
  bool lowerMemory(MemIntrinsic &I);
  Value *lowerOther(IntrinsicInst &I);
  void forbidRearranging(Function &F);

  Module &M;
  BuiltinBuilder B;
  DenseMap<Constant *, GlobalVariable *> Patterns;
  SmallPtrSet<Function *, 4> Fenced;
};
} // namespace

bool IntrinsicLowering::lowerMemory(MemIntrinsic &I) {
  auto *Length = dyn_cast<ConstantInt>(I.getLength());
  if (Length && Length->isZero())
    return true;
  if (auto *Move = dyn_cast<MemMoveInst>(&I)) {
    if (expandMemMoveAsLoop(Move, TargetTransformInfo(M.getDataLayout())))
      return true;
    // Different address spaces overlap only through the generic one.
    Value *To = I.getRawDest(), *From = Move->getRawSource();
    bool MayOverlap = is_contained(
        {Move->getDestAddressSpace(), Move->getSourceAddressSpace()},
        GenericSpace);
    if (MayOverlap && Move->getSourceAddressSpace() != ConstantSpace)
      B.CreateMemMove(B.CreateAddrSpaceCast(To, B.getPtrTy(GenericSpace)),
                      I.getDestAlign(),
                      B.CreateAddrSpaceCast(From, B.getPtrTy(GenericSpace)),
                      Move->getSourceAlign(), I.getLength(), I.isVolatile());
    else
      B.CreateMemCpy(To, I.getDestAlign(), From, Move->getSourceAlign(),
                     I.getLength(), I.isVolatile());
    return true;
  }
  auto *Set = dyn_cast<MemSetInst>(&I);
  if (!Set)
    return false;

  auto *Byte = dyn_cast<ConstantInt>(Set->getValue());
  if (!Length || !Byte || Length->getValue().ugt(MaxPatternBytes)) {
    expandMemSetAsLoop(Set);
    return true;
  }
  Constant *Bytes = ConstantDataArray::get(
      M.getContext(), ArrayRef<uint8_t>(SmallVector<uint8_t>(
                          Length->getZExtValue(), Byte->getZExtValue())));
  GlobalVariable *&Pattern = Patterns[Bytes];
  if (!Pattern)
    Pattern = new GlobalVariable(
        M, Bytes->getType(), /*isConstant=*/true, GlobalValue::PrivateLinkage,
        Bytes, "", nullptr, GlobalValue::NotThreadLocal, ConstantSpace);
  Pattern->setAlignment(std::max(Pattern->getAlign().valueOrOne(),
                                 I.getDestAlign().valueOrOne()));
  B.CreateMemCpy(I.getRawDest(), I.getDestAlign(), Pattern, I.getDestAlign(),
                 Length, I.isVolatile());
  return true;
}

/// Does the work of an arithmetic fence, for the whole function.
void IntrinsicLowering::forbidRearranging(Function &F) {
  if (Fenced.insert(&F).second)
    for (Instruction &I : instructions(F))
      if (isa<FPMathOperator>(I)) {
        I.setHasAllowReassoc(false);
        I.setHasAllowContract(false);
      }
}

Value *IntrinsicLowering::lowerOther(IntrinsicInst &I) {
  Type *Ty = I.getType();
  Value *X = I.arg_empty() ? nullptr : I.getArgOperand(0);
  Value *Nothing = PoisonValue::get(Ty);
  bool HasExpect = B.Target.hasInstr(OpExpectKHR);
  switch (Intrinsic::ID ID = I.getIntrinsicID()) {
  case Intrinsic::assume:
    return HasExpect ? B.createOp(OpAssumeTrueKHR, Ty, X) : Nothing;
  case Intrinsic::expect:
    return HasExpect ? B.createOp(OpExpectKHR, Ty, {X, I.getArgOperand(1)}) : X;
  case Intrinsic::arithmetic_fence:
    if (findInstrFor(ID, B.Target))
      return nullptr;
    forbidRearranging(*I.getFunction());
    return X;
  case Intrinsic::annotation:
  case Intrinsic::expect_with_probability:
  case Intrinsic::launder_invariant_group:
  case Intrinsic::ssa_copy:
  case Intrinsic::strip_invariant_group:
    return X;
  case Intrinsic::debugtrap:
  case Intrinsic::donothing:
  case Intrinsic::experimental_noalias_scope_decl:
  case Intrinsic::invariant_end:
  case Intrinsic::invariant_start:
  case Intrinsic::prefetch:
  case Intrinsic::sideeffect:
  case Intrinsic::trap:
  case Intrinsic::ubsantrap:
    return Nothing;
  case Intrinsic::stacksave:
    return B.createOp(OpSaveMemoryINTEL, Ty, {});
  case Intrinsic::stackrestore:
    return B.createOp(OpRestoreMemoryINTEL, Ty, X);
  case Intrinsic::ptrmask:
    return B.CreateIntToPtr(
        B.CreateAnd(B.CreatePtrToInt(X, I.getArgOperand(1)->getType()),
                    I.getArgOperand(1)),
        Ty);
  case Intrinsic::spv_all:
  case Intrinsic::spv_any:
    if (X->getType()->isFPOrFPVectorTy())
      X = B.CreateFCmpONE(X, Constant::getNullValue(X->getType()));
    else if (getTypeClass(X->getType()) == IntegerClass)
      X = B.CreateIsNotNull(X);
    return X->getType() == Ty
               ? X
               : B.createOp(ID == Intrinsic::spv_all ? OpAll : OpAny, Ty, X);
  case Intrinsic::spv_thread_id:
    return B.CreateExtractElement(
        B.loadBuiltIn(BuiltIn::GlobalInvocationId, FixedVectorType::get(Ty, 3)),
        X);
  default:
    return nullptr;
  }
}

bool IntrinsicLowering::lower(IntrinsicInst &I) {
  if (exceedsLimits(&I) || any_of(I.operand_values(), exceedsLimits))
    return false;
  B.SetInsertPoint(&I);
  if (auto *Memory = dyn_cast<MemIntrinsic>(&I)) {
    if (!lowerMemory(*Memory))
      return false;
    I.eraseFromParent();
    return true;
  }
  Value *New = lowerOther(I);
  New = New ? New : expandVectorIntrinsic(I, B);
  New = New ? New : expandIntegerIntrinsic(I, B);
  New = New ? New : expandFloatIntrinsic(I, B);
  if (std::string Failure = B.takeFailure(); !Failure.empty())
    reportError(I, "cannot lower '" + I.getCalledFunction()->getName() +
                       "': " + Failure);
  if (Instruction *Last = I.getPrevNode(); New && New == Last &&
                                           getBuiltinInstr(*Last) &&
                                           !is_contained(I.args(), New))
    inheritFrom(I, New);
  if (New)
    replaceInstruction(I, New);
  return New;
}

static void createCompareExchange(IRBuilderBase &B, Value *Pointer,
                                  Value *Expected, Value *New, Align Alignment,
                                  AtomicOrdering Order, SyncScope::ID Scope,
                                  Value *&Success, Value *&Old) {
  Value *Pair = B.CreateAtomicCmpXchg(
      Pointer, Expected, New, Alignment, Order,
      AtomicCmpXchgInst::getStrongestFailureOrdering(Order), Scope);
  Success = B.CreateExtractValue(Pair, 1);
  Old = B.CreateExtractValue(Pair, 0);
}

/// SPIR-V has atomics on numbers only, and not all of LLVM's operations.
void IntrinsicLowering::lowerAtomic(Instruction &I) {
  if (auto *RMW = dyn_cast<AtomicRMWInst>(&I);
      RMW && RMW->getOperation() == AtomicRMWInst::FSub) {
    B.SetInsertPoint(RMW);
    RMW->setOperation(AtomicRMWInst::FAdd);
    RMW->setOperand(1,
                    B.Insert(UnaryOperator::CreateFNeg(RMW->getValOperand())));
  }
  if (auto *RMW = dyn_cast<AtomicRMWInst>(&I);
      RMW && is_contained({AtomicRMWInst::Nand, AtomicRMWInst::UIncWrap,
                           AtomicRMWInst::UDecWrap},
                          RMW->getOperation())) {
    expandAtomicRMWToCmpXchg(RMW, createCompareExchange);
    return;
  }
  Type *Ty = isa<LoadInst>(I)
                 ? I.getType()
                 : I.getOperand(isa<StoreInst>(I) ? 0 : 1)->getType();
  if (!Ty->isPointerTy())
    return;

  B.SetInsertPoint(&I);
  Type *Address = M.getDataLayout().getIntPtrType(Ty);
  Instruction *New = I.clone();
  for (Use &Operand : New->operands())
    if (Operand.getOperandNo() != isa<StoreInst>(I))
      Operand = B.CreatePtrToInt(Operand, Address);
  if (isa<AtomicCmpXchgInst>(I))
    New->mutateType(StructType::get(Address, B.getInt1Ty()));
  else if (!isa<StoreInst>(I))
    New->mutateType(Address);
  Value *V = B.Insert(New);
  if (isa<AtomicCmpXchgInst>(I))
    V = B.CreateInsertValue(
        B.CreateInsertValue(PoisonValue::get(I.getType()),
                            B.CreateIntToPtr(B.CreateExtractValue(New, 0), Ty),
                            0),
        B.CreateExtractValue(New, 1), 1);
  else if (!isa<StoreInst>(I))
    V = B.CreateIntToPtr(New, Ty);
  replaceInstruction(I, V);
}

static void lowerCalls(Module &M, IntrinsicLowering &Lowering) {
  // An expansion may call an intrinsic whose turn has passed.
  for (bool Changed = true; Changed && !hasErrors(M);) {
    Changed = false;
    for (Function &F : M)
      if (F.getIntrinsicID())
        for (SmallVector<User *> Calls(F.users()); !Calls.empty();)
          if (auto *Call = dyn_cast<IntrinsicInst>(Calls.pop_back_val()))
            Changed |= Lowering.lower(*Call);
  }
}

void SPIRV::lowerIntrinsics(Module &M, const SPIRVSubtarget &ST) {
  const Features &Target = ST.getFeatures();
  IntrinsicLowering Lowering(M, Target);
  lowerCalls(M, Lowering);

  // Most modules need none of what follows, and one walk tells.
  SmallVector<Instruction *> Atomics, WideOperations;
  bool HasBFloat = false;
  for (Function &F : M)
    for (Instruction &I : instructions(F)) {
      if (I.isAtomic() && !isa<FenceInst>(I))
        Atomics.push_back(&I);
      if (needsWideExpansion(I, Target) && !exceedsLimits(&I) &&
          !exceedsLimits(I.getOperand(0)))
        WideOperations.push_back(&I);
      HasBFloat |= involvesBFloat(I);
    }

  for (Instruction *I : Atomics)
    Lowering.lowerAtomic(*I);
  if (!WideOperations.empty() && !hasErrors(M)) {
    BuiltinBuilder B(M, Target);
    // Splitting a block moves what follows, so the last goes first.
    for (Instruction *I : reverse(WideOperations))
      expandWideOperation(*I, B);
    lowerCalls(M, Lowering);
  }
  if (HasBFloat && !hasErrors(M) && expandBFloat(M, Target))
    lowerCalls(M, Lowering);
}
