//===- SPIRVLegalizeMemory.cpp - Keeps LLVM's layout of memory ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The host shares memory with a kernel, so each byte has to be where the data
// layout puts it. A type that SPIR-V would lay out otherwise becomes bytes,
// and a value is moved in parts that touch no byte beyond its own.
//
//===----------------------------------------------------------------------===//

#include "Legalize/SPIRVLegalizer.h"
#include "Support/SPIRVFeatures.h"
#include "Support/SPIRVTypes.h"
#include "llvm/Analysis/Utils/Local.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool movesInParts(Type *Ty, const Features &Target) {
  // Its word is only known when pointers are resolved.
  if (isEmulatedNarrow(Ty, Target))
    return false;
  return containsType(Ty, [&](Type *Part) {
    return Part->isArrayTy() ? Part->getArrayNumElements() == 0
                             : !hasPlainBits(Part, Target);
  });
}

namespace {
/// One load or store, done in parts: an aggregate member by member, a split
/// vector piece by piece, and anything else in the widest integers that fit.
/// An i56 is an i32 at offset 0, an i16 at 4 and an i8 at 6.
class SplitAccess {
public:
  SplitAccess(CarrierBuilder &B, Instruction &I)
      : B(B), I(I), DL(I.getDataLayout()) {}
  Value *load(Type *Ty, uint64_t Offset);
  /// Returns the last store.
  Value *store(Value *V, uint64_t Offset);

private:
  Value *getAddress(uint64_t Offset) {
    Value *Base = getLoadStorePointerOperand(&I);
    return Offset ? B.CreateConstInBoundsGEP1_64(B.getInt8Ty(), Base, Offset)
                  : Base;
  }
  Align getAlign(uint64_t Offset) {
    return commonAlignment(getLoadStoreAlignment(&I), Offset);
  }
  bool hasAddressablePieces(Type *Ty) {
    unsigned Unit =
        hasPlainBits(Ty->getScalarType(), B.Target) ? 8 : B.getLimbBits();
    return isSplit(Ty, B.Target) &&
           DL.getTypeSizeInBits(Ty->getScalarType()) % Unit == 0;
  }
  uint64_t getLaneOffset(Type *Ty, unsigned Lane) {
    return Lane * DL.getTypeStoreSize(Ty->getScalarType());
  }
  IntegerType *getNextPart(unsigned BitsLeft) {
    return B.getIntNTy(std::min(bit_floor(BitsLeft), B.getLimbBits()));
  }

  CarrierBuilder &B;
  Instruction &I;
  const DataLayout &DL;
};
} // namespace

Value *SplitAccess::load(Type *Ty, uint64_t Offset) {
  if (!movesInParts(Ty, B.Target))
    return inheritFrom(I,
                       B.CreateAlignedLoad(Ty, getAddress(Offset),
                                           getAlign(Offset), I.isVolatile()));
  if (Ty->isAggregateType()) {
    Value *Result = PoisonValue::get(Ty);
    for (unsigned Index : seq<unsigned>(getNumMembers(Ty)))
      Result =
          B.CreateInsertValue(Result,
                              load(ExtractValueInst::getIndexedType(Ty, Index),
                                   Offset + getMemberOffset(Ty, Index, DL)),
                              Index);
    return Result;
  }
  if (hasAddressablePieces(Ty))
    return buildFromPieces(B, Ty, [&](unsigned Lane, Type *Piece) {
      return load(Piece, Offset + getLaneOffset(Ty, Lane));
    });

  SmallVector<BitGroup> Parts;
  for (unsigned Bit = 0, Width = DL.getTypeStoreSizeInBits(Ty); Bit < Width;) {
    IntegerType *PartTy = getNextPart(Width - Bit);
    Parts.push_back({load(PartTy, Offset + Bit / 8), Bit});
    Bit += PartTy->getBitWidth();
  }
  return buildFromBits(B, Ty, 0, [&](unsigned Bit) {
    return *std::prev(partition_point(
        Parts, [&](const BitGroup &Part) { return Part.First <= Bit; }));
  });
}

Value *SplitAccess::store(Value *V, uint64_t Offset) {
  Type *Ty = V->getType();
  if (!movesInParts(Ty, B.Target))
    return inheritFrom(I,
                       B.CreateAlignedStore(V, getAddress(Offset),
                                            getAlign(Offset), I.isVolatile()));
  Value *Last = V;
  if (Ty->isAggregateType()) {
    for (unsigned Index : seq<unsigned>(getNumMembers(Ty)))
      Last = store(B.CreateExtractValue(V, Index),
                   Offset + getMemberOffset(Ty, Index, DL));
    return Last;
  }
  if (hasAddressablePieces(Ty)) {
    unsigned Lane = 0;
    for (Type *Piece : getPieces(cast<FixedVectorType>(Ty), B.Target)) {
      Last =
          store(takeLanes(B, V, Lane, Piece), Offset + getLaneOffset(Ty, Lane));
      Lane += getLanes(Piece);
    }
    return Last;
  }

  auto Find = [&](unsigned Bit) { return findBit(B, V, Bit); };
  for (unsigned Bit = 0, Width = DL.getTypeStoreSizeInBits(Ty); Bit < Width;) {
    IntegerType *PartTy = getNextPart(Width - Bit);
    Last = store(buildFromBits(B, PartTy, Bit, Find), Offset + Bit / 8);
    Bit += PartTy->getBitWidth();
  }
  return Last;
}

static Value *legalizeAlloca(CarrierBuilder &B, AllocaInst &I) {
  Type *Ty = I.getAllocatedType();
  if (Ty->isScalableTy())
    return nullptr;
  if (!hasExactLayout(Ty, B.Target))
    Ty = getBytesType(I.getContext(), I.getDataLayout().getTypeAllocSize(Ty));
  if (I.isArrayAllocation() && isa<ConstantInt>(I.getArraySize())) {
    Ty = ArrayType::get(Ty,
                        cast<ConstantInt>(I.getArraySize())->getLimitedValue());
    I.setOperand(0, B.getInt32(1));
  }
  if (Ty == I.getAllocatedType())
    return nullptr;
  I.setAllocatedType(Ty);
  return &I;
}

Value *SPIRV::legalizeAccess(CarrierBuilder &B, Instruction &I) {
  // A shader's own bools are no bytes, unless it treats them as such. Nor are
  // those of built-in variables.
  if (isa<LoadInst, StoreInst>(I) && getLoadStoreType(&I)->isIntegerTy(1) &&
      (!B.Ctx.Env.HasAddresses || getLoadStoreAddressSpace(&I) == InputSpace))
    return nullptr;
  if (auto *Alloca = dyn_cast<AllocaInst>(&I))
    return B.Ctx.Env.HasAddresses || Alloca->isArrayAllocation()
               ? legalizeAlloca(B, *Alloca)
               : nullptr;
  if (auto *GEP = dyn_cast<GetElementPtrInst>(&I);
      GEP && B.Ctx.Env.HasAddresses &&
      !hasExactLayout(GEP->getSourceElementType(), B.Target))
    return inheritFrom(I,
                       B.CreatePtrAdd(GEP->getPointerOperand(),
                                      emitGEPOffset(&B, I.getDataLayout(), GEP),
                                      "", GEP->getNoWrapFlags()));
  if (!isa<LoadInst, StoreInst>(I) || I.isAtomic() ||
      !movesInParts(getLoadStoreType(&I), B.Target))
    return nullptr;
  if (!B.maySplit(getLoadStoreType(&I)))
    return PoisonValue::get(I.getType());
  SplitAccess Access(B, I);
  return isa<LoadInst>(I) ? Access.load(I.getType(), 0)
                          : Access.store(I.getOperand(0), 0);
}
