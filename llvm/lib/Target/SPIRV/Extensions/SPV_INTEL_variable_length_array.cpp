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
#include "llvm/ADT/SetVector.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Value *lowerStackIntrinsic(IntrinsicInst &I, BuiltinBuilder &B) {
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
  Ctx.Hooks.Select.push_back(selectArray);
}};
