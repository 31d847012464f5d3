//===- SPV_INTEL_variable_length_array.cpp --------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Select/SPIRVInstructionSelector.h"
#include "Support/SPIRVComponents.h"
#include "Support/SPIRVOpcodes.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Value *lowerStackIntrinsic(IntrinsicInst &I, BuiltinBuilder &B) {
  // Without the extension, all that compiles is a variable, and takes no stack.
  if (!B.Target.hasInstr(OpSaveMemoryINTEL) &&
      is_contained({Intrinsic::stacksave, Intrinsic::stackrestore},
                   I.getIntrinsicID()))
    return UndefValue::get(I.getType());
  if (I.getIntrinsicID() == Intrinsic::stacksave)
    return B.createOp(OpSaveMemoryINTEL, I.getType(), {});
  if (I.getIntrinsicID() == Intrinsic::stackrestore)
    return B.createOp(OpRestoreMemoryINTEL, I.getType(), I.getArgOperand(0));
  return nullptr;
}

namespace {
/// Is found once for each function that has an alloca after its first block.
struct BlocksInCycles : DenseMap<const Function *, DenseSet<const Value *>> {
  explicit BlocksInCycles(ModuleContext &) {}
};
} // namespace

using AddressList = SmallSetVector<const Value *, 8>;

/// Adds the values to which \p U passes an address on. Returns false if it may
/// be kept for later, or if that cannot be told. Only \p Owner has the loop, so
/// what a callee has in its phis and its plain variables is gone as it returns.
static bool followAddress(const Use &U, const Function &Owner,
                          AddressList &Addresses) {
  const auto &I = *cast<Instruction>(U.getUser());
  bool IsInCallee = I.getFunction() != &Owner;
  if (isa<GetElementPtrInst, AddrSpaceCastInst, BitCastInst, SelectInst,
          FreezeInst>(I) ||
      (IsInCallee && isa<PHINode>(I))) {
    Addresses.insert(&I);
    return true;
  }
  if (const auto *Call = dyn_cast<CallInst>(&I)) {
    unsigned Index = U.getOperandNo();
    if (isa<IntrinsicInst>(Call) || Call->isByValArgument(Index) ||
        Call->doesNotCapture(Index))
      return true;
    const Function *Callee = Call->getCalledFunction();
    if (!Callee || Callee->isDeclaration() || Callee->isInterposable() ||
        Index >= Callee->arg_size())
      return false;
    Addresses.insert(Callee->getArg(Index));
    // It may be what the callee returns.
    if (Call->getType()->isPointerTy())
      Addresses.insert(Call);
    return true;
  }
  if (isa<StoreInst>(I) &&
      U.getOperandNo() != StoreInst::getPointerOperandIndex()) {
    const auto *Slot = dyn_cast<AllocaInst>(getLoadStorePointerOperand(&I));
    if (!IsInCallee || !Slot || !isAllocaPromotable(Slot))
      return false;
    for (const User *Access : Slot->users())
      if (isa<LoadInst>(Access))
        Addresses.insert(Access);
    return true;
  }
  return isa<LoadInst, StoreInst, ICmpInst>(I) ||
         (IsInCallee && isa<ReturnInst>(I));
}

/// Whether one pass of a loop may see the memory that an earlier one allocated.
static bool mayOutliveItsPass(const AllocaInst &Alloca, ModuleContext &Ctx) {
  const Function &Owner = *Alloca.getFunction();
  auto [Entry, IsNew] = Ctx.get<BlocksInCycles>().try_emplace(&Owner);
  if (IsNew)
    Entry->second = findBlocksInCycles(Owner);
  if (!Entry->second.contains(Alloca.getParent()))
    return false;
  AddressList Addresses;
  Addresses.insert(&Alloca);
  for (size_t Next = 0; Next < Addresses.size(); ++Next)
    for (const Use &U : Addresses[Next]->uses())
      if (!followAddress(U, Owner, Addresses))
        return true;
  return false;
}

/// An array has to be dominated by an OpSaveMemoryINTEL, as another array is.
static bool followsSave(const AllocaInst &Alloca) {
  for (const Instruction *I = Alloca.getPrevNode(); I; I = I->getPrevNode())
    if (getBuiltinInstr(*I) == &getInstr(OpSaveMemoryINTEL) ||
        (isa<AllocaInst>(I) && cast<AllocaInst>(I)->isArrayAllocation()))
      return true;
  return false;
}

/// Its type is that of an element, and its number the id of the length.
static constexpr StringLiteral SpecializedArrayName = "specialized";

static Word buildSpecializedArray(GlobalRegistry &Registry, Type *Ty) {
  TargetExtType *Array = findOwnType(Ty, SpecializedArrayName, 1, 1);
  return Array ? Registry.getGlobal(
                     OpTypeArray, {Registry.getType(Array->getTypeParameter(0)),
                                   Array->getIntParameter(0)})
               : 0;
}

/// Returns the id of \p Length as a constant that the host can specialize, or
/// 0.
static Word getSpecialized(const Value *Length, FunctionSelector &Selector,
                           unsigned Depth = 0) {
  constexpr unsigned MaxDepth = 8;
  const auto *I = dyn_cast<Instruction>(Length);
  if (isa<ConstantInt>(Length) ||
      (I && getBuiltinInstr(*I) == &getInstr(OpSpecConstant)))
    return Selector.use(Length).getValue();
  if (!I || Depth == MaxDepth ||
      !isa<BinaryOperator, SExtInst, TruncInst, ZExtInst>(I) ||
      I->getOperand(0)->getType()->isIntegerTy(1))
    return 0;
  // A length is positive, and may have any width.
  if (!Depth && isa<SExtInst, ZExtInst>(I))
    return getSpecialized(I->getOperand(0), Selector);
  GlobalRegistry &Registry = Selector.getRegistry();
  SmallVector<Word> Words = {
      Registry.getType(I->getType()),
      getInstr(getOpcodeFor(I->getOpcode(), /*IsBool=*/false)).Number};
  for (const Value *Operand : I->operand_values())
    if (!Words.emplace_back(getSpecialized(Operand, Selector, Depth + 1)))
      return 0;
  return Registry.getGlobal(OpSpecConstantOp, Words);
}

/// Core SPIR-V has arrays whose length is a specialization constant.
static bool selectPlainArray(FunctionSelector &Selector, AllocaInst &Alloca) {
  GlobalRegistry &Registry = Selector.getRegistry();
  if (Registry.getFeatures().hasInstr(OpVariableLengthArrayINTEL) ||
      mayOutliveItsPass(Alloca, Registry.getContext()))
    return false;
  Word Length = getSpecialized(Alloca.getArraySize(), Selector);
  if (Length)
    Selector.defineVariable(
        Alloca,
        getPointerTo(getOwnType(Alloca.getContext(), SpecializedArrayName,
                                Alloca.getAllocatedType(), Length),
                     PrivateSpace));
  return Length;
}

/// An OpVariable is the same memory each time, where an alloca gives new
/// memory.
static bool selectArray(FunctionSelector &Selector, Instruction &I) {
  auto *Alloca = dyn_cast<AllocaInst>(&I);
  if (!Alloca)
    return false;
  if (!Alloca->isArrayAllocation()) {
    if (!mayOutliveItsPass(*Alloca, Selector.getRegistry().getContext()))
      return false;
    Selector.getRegistry().getRequirements().add(
        Capability::VariableLengthArrayINTEL, "an alloca in a loop", I);
  } else if (selectPlainArray(Selector, *Alloca)) {
    return true;
  }
  // Without the extension, it is the array that the error should name.
  if (Selector.getRegistry().getFeatures().hasInstr(OpSaveMemoryINTEL) &&
      !followsSave(*Alloca))
    Selector.emitValue(OpSaveMemoryINTEL, toTyped(I.getType()), {});
  Selector.define(I, OpVariableLengthArrayINTEL,
                  Selector.use(Alloca->getArraySize()),
                  getPointerTo(Selector.getRegistry().keepPointee(
                                   getPointee(Selector.getAllocaType(*Alloca))),
                               PrivateSpace));
  return true;
}

SPIRV_PLUGIN(SPV_INTEL_variable_length_array) = {[](ModuleContext &Ctx) {
  Ctx.Hooks.LowerIntrinsic.push_back(lowerStackIntrinsic);
  Ctx.Hooks.BuildType.push_back(buildSpecializedArray);
  Ctx.Hooks.Select.push_back(selectArray);
}};
