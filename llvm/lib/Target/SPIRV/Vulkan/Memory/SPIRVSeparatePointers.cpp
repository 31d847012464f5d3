//===- SPIRVSeparatePointers.cpp ------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The optimizer likes to choose between two addresses and then load once. The
// offset would be any number of bytes, and the buffer would lose its members.
// So for a buffer that the front end has described, the choice is made between
// indices, or between what is loaded:
//
//   select %c, element(%p, %i), element(%p, %j)  =>  element(%p, select %c, %i,
//   %j) load (select %c, @u + 4, @u + 8)             =>  select %c, (load @u +
//   4), ...
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVHostTypes.h"
#include "Vulkan/Interface/SPIRVResources.h"
#include "Vulkan/Memory/SPIRVPointerOrigins.h"
#include "Vulkan/Memory/SPIRVSimplifyPointers.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::SPIRV;

static auto getSides(Instruction &Choice) {
  return drop_begin(Choice.operands(), isa<SelectInst>(Choice));
}

/// Builds a choice like \p Choice, between what \p Map makes of its sides.
static Value *mapChoice(Instruction &Choice,
                        function_ref<Value *(IRBuilderBase &, Value *)> Map) {
  IRBuilder<> B(&Choice);
  auto *Phi = dyn_cast<PHINode>(&Choice);
  SmallVector<Value *> Mapped;
  // A block that comes in twice has to bring the same value.
  SmallDenseMap<BasicBlock *, Value *> Known;
  for (Use &Side : getSides(Choice)) {
    BasicBlock *From = Phi ? Phi->getIncomingBlock(Side) : nullptr;
    IRBuilder<> AtSide(From ? From->getTerminator() : &Choice);
    if (!From || !Known.contains(From))
      Known[From] = Map(AtSide, Side);
    Mapped.push_back(Known[From]);
  }
  if (all_equal(Mapped))
    return Mapped.front();
  if (!Phi)
    return B.CreateSelect(Choice.getOperand(0), Mapped[0], Mapped[1]);
  PHINode *New = B.CreatePHI(Mapped.front()->getType(), Mapped.size());
  for (auto [Each, From] : zip(Mapped, Phi->blocks()))
    New->addIncoming(Each, From);
  return New;
}

/// Whether the two addresses differ at most in their base and in an index.
static bool isSameStep(Value *Left, Value *Right) {
  auto *First = dyn_cast<Instruction>(Left);
  auto *Second = dyn_cast<Instruction>(Right);
  if (!First || !Second || !First->isSameOperationAs(Second))
    return false;
  if (isa<GetElementPtrInst, AddrSpaceCastInst>(First))
    return equal(drop_begin(First->operand_values()),
                 drop_begin(Second->operand_values()));
  return (callsShaderIntrinsic(First, "element") ||
          callsShaderIntrinsic(First, "resource.getpointer")) &&
         First->getNumOperands() > 2 &&
         equal(drop_begin(First->operand_values(), 2),
               drop_begin(Second->operand_values(), 2));
}

static Value *stepAfterChoice(Instruction &Choice,
                              SmallVectorImpl<WeakVH> &Left) {
  auto *Step = cast<Instruction>(*getSides(Choice).begin())->clone();
  Step->dropPoisonGeneratingFlags();
  for (unsigned Index : seq(isa<CallInst>(Step) ? 2 : 1))
    Step->setOperand(Index,
                     mapChoice(Choice, [&](IRBuilderBase &, Value *Side) {
                       return cast<User>(Side)->getOperand(Index);
                     }));
  Step->insertInto(Choice.getParent(),
                   isa<PHINode>(Choice)
                       ? Choice.getParent()->getFirstInsertionPt()
                       : Choice.getIterator());
  Left.push_back(Step->getOperand(0));
  return Step;
}

/// Such an address can be read at any time, and always gives the same.
static bool isFixedConstant(Value *Pointer, const DataLayout &DL) {
  DecomposedPointer Parts = decomposePointer(Pointer, DL);
  auto *Block = dyn_cast<GlobalVariable>(Parts.Base);
  return Block && Block->isConstant() && Block->hasMetadata(ContentsKind) &&
         Parts.Offset.Terms.empty();
}

static void loadBeforeChoice(Instruction &Choice) {
  const DataLayout &DL = Choice.getDataLayout();
  for (SmallVector<User *> Users(Choice.users()); !Users.empty();) {
    User *Each = Users.pop_back_val();
    if (isa<GetElementPtrInst, AddrSpaceCastInst>(Each))
      append_range(Users, Each->users());
    auto *Load = dyn_cast<LoadInst>(Each);
    if (!Load || !Load->isSimple())
      continue;
    LinearOffset Offset =
        decomposePointer(Load->getPointerOperand(), DL).Offset;
    if (Offset.Terms.empty())
      replaceInstruction(*Load, mapChoice(Choice, [&](IRBuilderBase &B,
                                                      Value *Side) {
        Value *Address = B.Insert(GetElementPtrInst::Create(
            B.getInt8Ty(), Side, B.getInt32(Offset.Constant)));
        return B.CreateAlignedLoad(Load->getType(), Address, Load->getAlign());
      }));
  }
}

void SPIRV::separatePointers(ModuleContext &Ctx) {
  if (!HostType::isUsedIn(Ctx.M))
    return;
  SmallVector<WeakVH> Left;
  for (Function &F : Ctx.M)
    for (Instruction &I : instructions(F))
      if (isa<PHINode, SelectInst>(I))
        Left.push_back(&I);
  // A pointer that steps on in a loop could be followed for ever.
  for (size_t Budget = 8 * Left.size(); Budget && !Left.empty(); --Budget) {
    auto *Choice = dyn_cast_if_present<Instruction>(Left.pop_back_val());
    if (!isa_and_present<PHINode, SelectInst>(Choice) ||
        !Choice->getType()->isPointerTy())
      continue;
    Value *First = *getSides(*Choice).begin();
    if (all_of(getSides(*Choice),
               [&](Value *Side) { return isSameStep(First, Side); }))
      replaceInstruction(*Choice, stepAfterChoice(*Choice, Left));
    else if (all_of(getSides(*Choice), [&](Value *Side) {
               return isFixedConstant(Side, Ctx.M.getDataLayout());
             }))
      loadBeforeChoice(*Choice);
  }
}
