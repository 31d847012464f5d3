//===- SPIRVExpandCopies.cpp ----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Support/SPIRVShaderTypes.h"
#include "Utils/SPIRVBuildIf.h"
#include "Vulkan/Memory/SPIRVPointerOrigins.h"
#include "Vulkan/Memory/SPIRVSimplifyPointers.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// A longer copy is a loop.
static constexpr unsigned MaxUnrolledParts = 64;

/// The backend lays out each object itself, so there the offset alone counts.
static Align findAlignment(Value *Pointer, MaybeAlign Given,
                           const DataLayout &DL) {
  auto [Base, Offset, Coordinates] = decomposePointer(Pointer, DL);
  return std::max(Given.valueOrOne(),
                  getObject(Base) ? Offset.getMultiple(DL) : Align());
}

static void expandCopy(MemCpyInst &Copy, BuiltinBuilder &B) {
  const DataLayout &DL = Copy.getDataLayout();
  Value *To = Copy.getRawDest();
  Value *From = Copy.getRawSource();
  auto *Size = dyn_cast<ConstantInt>(Copy.getLength());
  Align Unit =
      std::min({findAlignment(To, Copy.getDestAlign(), DL),
                findAlignment(From, Copy.getSourceAlign(), DL),
                commonAlignment(Align(4), Size ? Size->getZExtValue() : 1)});
  Type *Ty = B.getIntNTy(Unit.value() * 8);
  // This is what a memset has become. Other constants may have padding, whose
  // bytes are not those of their members.
  auto *Pattern = dyn_cast<GlobalVariable>(From);
  Constant *Same = Pattern && Pattern->isConstant() &&
                           Pattern->hasDefinitiveInitializer() &&
                           isa<ConstantData>(Pattern->getInitializer()) &&
                           isBytewiseValue(Pattern->getInitializer(), DL)
                       ? ConstantFoldLoadFromConstPtr(Pattern, Ty, DL)
                       : nullptr;
  auto CopyPart = [&](Value *Index) {
    Value *Part = Same;
    if (!Part)
      Part = B.CreateAlignedLoad(Ty, B.CreateGEP(Ty, From, Index), Unit,
                                 Copy.isVolatile());
    B.CreateAlignedStore(Part, B.CreateGEP(Ty, To, Index), Unit,
                         Copy.isVolatile());
  };
  B.SetInsertPoint(&Copy);
  if (uint64_t Count = Size ? Size->getZExtValue() / Unit.value() : 0;
      Size && Count <= MaxUnrolledParts)
    for (unsigned Index : seq<unsigned>(Count))
      CopyPart(B.getInt32(Index));
  else
    buildLoop(B,
              Size ? B.getInt32(Count)
                   : B.CreateZExtOrTrunc(Copy.getLength(), B.getInt32Ty()),
              CopyPart);
  Copy.eraseFromParent();
}

static Value *splitAccess(Instruction &I, Type *Ty, uint64_t Offset,
                          Value *Stored, BuiltinBuilder &B) {
  if (!Ty->isAggregateType()) {
    Value *Address = B.CreateConstGEP1_32(
        B.getInt8Ty(), getLoadStorePointerOperand(&I), Offset);
    Align Alignment = commonAlignment(getLoadStoreAlignment(&I), Offset);
    if (Stored)
      return B.CreateAlignedStore(Stored, Address, Alignment, I.isVolatile());
    return B.CreateAlignedLoad(Ty, Address, Alignment, I.isVolatile());
  }
  Value *Whole = PoisonValue::get(Ty);
  for (unsigned Index = 0; Index < getNumMembers(Ty) && B.isWithinBudget(I);
       ++Index) {
    Type *Member = ExtractValueInst::getIndexedType(Ty, Index);
    if (isPadding(Member))
      continue;
    Value *Part = splitAccess(
        I, Member, Offset + getMemberOffset(Ty, Index, I.getDataLayout()),
        Stored ? B.CreateExtractValue(Stored, Index) : nullptr, B);
    if (!Stored)
      Whole = B.CreateInsertValue(Whole, Part, Index);
  }
  return Whole;
}

void SPIRV::expandCopies(ModuleContext &Ctx) {
  BuiltinBuilder B(Ctx);
  for (Function &F : Ctx.M)
    for (SmallVector<Instruction *> Left(make_pointer_range(instructions(F)));
         !Left.empty();) {
      Instruction *I = Left.pop_back_val();
      if (auto *Copy = dyn_cast<MemCpyInst>(I)) {
        expandCopy(*Copy, B);
      } else if (isa<LoadInst, StoreInst>(I) &&
                 getLoadStoreType(I)->isAggregateType()) {
        B.SetInsertPoint(I);
        replaceInstruction(
            *I, splitAccess(*I, getLoadStoreType(I), 0,
                            isa<StoreInst>(I) ? I->getOperand(0) : nullptr, B));
      }
    }
}
