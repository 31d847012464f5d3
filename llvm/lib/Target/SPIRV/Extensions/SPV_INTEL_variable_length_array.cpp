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
/// Whether one pass of a loop can see the memory that an earlier one allocated.
enum class Outlives : uint8_t { No, Perhaps, Yes };

/// Is found once for each function that has an alloca after its first block.
struct BlocksInCycles : DenseMap<const Function *, DenseSet<const Value *>> {
  explicit BlocksInCycles(ModuleContext &) {}
};
} // namespace

static Outlives findWhetherOutlives(const AllocaInst &Alloca,
                                    ModuleContext &Ctx) {
  auto [Entry, IsNew] =
      Ctx.get<BlocksInCycles>().try_emplace(Alloca.getFunction());
  if (IsNew)
    Entry->second = findBlocksInCycles(*Alloca.getFunction());
  Outlives Answer = Outlives::No;
  if (!Entry->second.contains(Alloca.getParent()))
    return Answer;

  SmallSetVector<const Value *, 8> Addresses;
  Addresses.insert(&Alloca);
  for (size_t Next = 0; Next < Addresses.size(); ++Next)
    for (const Use &U : Addresses[Next]->uses()) {
      const User *I = U.getUser();
      if (isa<GetElementPtrInst, AddrSpaceCastInst, BitCastInst, SelectInst,
              FreezeInst>(I)) {
        Addresses.insert(I);
      } else if (const auto *Call = dyn_cast<CallInst>(I)) {
        if (!isa<IntrinsicInst>(Call) &&
            !Call->doesNotCapture(U.getOperandNo()))
          Answer = Outlives::Perhaps;
      } else if (!isa<LoadInst, ICmpInst>(I) &&
                 !(isa<StoreInst>(I) &&
                   U.getOperandNo() == StoreInst::getPointerOperandIndex())) {
        return Outlives::Yes;
      }
    }
  return Answer;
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
    ModuleContext &Ctx = Selector.getRegistry().getContext();
    Outlives Answer = findWhetherOutlives(*Alloca, Ctx);
    if (Answer == Outlives::No)
      return false;
    if (Shortfall Lack = Ctx.Target.findShortfall(
            Extension::SPV_INTEL_variable_length_array);
        Lack && Answer == Outlives::Perhaps) {
      Ctx.warning(I, "an alloca in a loop gives the same memory in each pass; "
                     "new memory " +
                         Ctx.Target.explain(Lack));
      return false;
    }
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
