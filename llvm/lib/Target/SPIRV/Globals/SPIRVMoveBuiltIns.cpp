//===- SPIRVMoveBuiltIns.cpp ----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SYCL declares the built-in variables in global memory, and the optimizer
// loads single lanes of them. They belong in the class Input, which has no
// casts, and Intel's GPU compiler takes only loads of the whole:
//
//   %y = load i64, ptr addrspace(1) (@Id + 8)
//     =>  %id = load <3 x i64>, ptr addrspace(7) @Id
//         %y = extractelement %id, 1
//
// Any other way of reading one reads a copy on the stack.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Globals/SPIRVRelocateGlobals.h"
#include "Support/SPIRVVariables.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace llvm::SPIRV;

using BuiltInMap = SmallMapVector<Value *, GlobalVariable *, 4>;

/// Returns the variables and all addresses that come from them, or nothing if
/// one of those is used for more than loads.
static SetVector<Value *>
findBuiltInAddresses(ArrayRef<GlobalVariable *> Variables) {
  SetVector<Value *> Addresses(Variables.begin(), Variables.end());
  for (size_t Next = 0; Next < Addresses.size(); ++Next)
    for (User *U : Addresses[Next]->users()) {
      if (isa<GetElementPtrInst, AddrSpaceCastInst, PHINode, SelectInst>(U) &&
          U->getType()->isPointerTy())
        Addresses.insert(U);
      else if (!isa<LoadInst>(U) || !cast<LoadInst>(U)->isSimple())
        return {};
    }
  auto IsForeign = [&](Value *V) {
    return V->getType()->isPointerTy() && !Addresses.contains(V);
  };
  for (Value *Address : drop_begin(Addresses, Variables.size()))
    if (any_of(cast<User>(Address)->operand_values(), IsForeign))
      return {};
  return Addresses;
}

/// Returns null unless \p Load reads a variable, or one lane of it.
static Value *loadFromInput(LoadInst &Load, const BuiltInMap &Moved) {
  const DataLayout &DL = Load.getDataLayout();
  APInt Offset(DL.getIndexTypeSizeInBits(Load.getPointerOperandType()), 0);
  GlobalVariable *Variable =
      Moved.lookup(Load.getPointerOperand()->stripAndAccumulateConstantOffsets(
          DL, Offset, /*AllowNonInbounds=*/true));
  if (!Variable)
    return nullptr;
  IRBuilder<> B(&Load);
  Type *Ty = Variable->getValueType();
  if (Load.getType() == Ty && Offset.isZero())
    return B.CreateAlignedLoad(Ty, Variable, Load.getAlign());
  uint64_t LaneSize = Ty->getScalarSizeInBits() / 8;
  if (Load.getType() != Ty->getScalarType() || !LaneSize ||
      Offset.urem(LaneSize) || Offset.uge(LaneSize * getLanes(Ty)))
    return nullptr;
  return B.CreateExtractElement(B.CreateLoad(Ty, Variable),
                                Offset.getZExtValue() / LaneSize);
}

static void readCopies(GlobalVariable &Old, GlobalVariable &New) {
  SmallDenseMap<Function *, AllocaInst *> Copies;
  for (Use &U : make_early_inc_range(Old.uses())) {
    Function *F = cast<Instruction>(U.getUser())->getFunction();
    AllocaInst *&Copy = Copies[F];
    if (!Copy) {
      IRBuilder<> B(&F->getEntryBlock(), F->getEntryBlock().begin());
      Copy = B.CreateAlloca(New.getValueType());
      Copy->setAlignment(
          std::max(Copy->getAlign(), New.getAlign().valueOrOne()));
      B.CreateStore(B.CreateLoad(New.getValueType(), &New), Copy);
    }
    U.set(Copy);
  }
}

void SPIRV::moveBuiltInVariables(Module &M) {
  SmallVector<GlobalVariable *> Variables;
  for (GlobalVariable &Variable : M.globals())
    if (Variable.isDeclaration() && Variable.getAddressSpace() != InputSpace &&
        Variable.getValueType()->isIntOrIntVectorTy() &&
        findBuiltInVariable(Variable.getName())) {
      Variable.removeDeadConstantUsers();
      Variables.push_back(&Variable);
    }
  SetVector<Value *> Addresses = findBuiltInAddresses(Variables);
  if (Addresses.empty())
    return;

  BuiltInMap Moved;
  for (GlobalVariable *Old : Variables)
    Moved[Old] = &createSuccessor(*Old, Old->getValueType(), InputSpace);
  for (Value *Address : Addresses)
    for (User *U : make_early_inc_range(Address->users()))
      if (auto *Load = dyn_cast<LoadInst>(U))
        if (Value *New = loadFromInput(*Load, Moved))
          replaceInstruction(*Load, New);
  // Users come after what they use, so the unused go from the back.
  SmallVector<Instruction *> Left;
  for (Value *Address : reverse(drop_begin(Addresses, Variables.size())))
    if (Address->use_empty())
      cast<Instruction>(Address)->eraseFromParent();
    else
      Left.push_back(cast<Instruction>(Address));
  for (Instruction *Address : Left)
    Address->mutateType(PointerType::get(M.getContext(), PrivateSpace));
  for (GlobalVariable *Old : Variables) {
    readCopies(*Old, *Moved[Old]);
    Old->eraseFromParent();
  }
  for (Instruction *Address : Left)
    if (isa<AddrSpaceCastInst>(Address))
      replaceInstruction(*Address, Address->getOperand(0));
}
