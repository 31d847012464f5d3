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

#include "SPIRVLegalizer.h"
#include "SPIRVPasses.h"
#include "SPIRVSubtarget.h"
#include "SPIRVTypes.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/Utils/Local.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Type *getBytes(LLVMContext &Context, uint64_t Size) {
  return ArrayType::get(Type::getInt8Ty(Context), std::max<uint64_t>(Size, 1));
}

static uint64_t getMemberOffset(Type *Ty, unsigned Index,
                                const DataLayout &DL) {
  if (auto *Struct = dyn_cast<StructType>(Ty))
    return DL.getStructLayout(Struct)->getElementOffset(Index);
  return Index * DL.getTypeAllocSize(Ty->getArrayElementType());
}

static bool movesInParts(Type *Ty, const Features &Target) {
  if (!Ty->isAggregateType())
    return Ty->isIntOrIntVectorTy(1) || getCarrier(Ty, Target);
  return !hasExactLayout(Ty, Target) ||
         any_of(Ty->subtypes(),
                [&](Type *Member) { return movesInParts(Member, Target); });
}

namespace {
/// One load or store, done in parts.
class SplitAccess {
public:
  SplitAccess(BuiltinBuilder &B, Instruction &I)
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
    return isSplit(Ty, B.Target) &&
           DL.typeSizeEqualsStoreSize(Ty->getScalarType());
  }
  uint64_t getLaneOffset(Type *Ty, unsigned Lane) {
    return Lane * DL.getTypeStoreSize(Ty->getScalarType());
  }
  IntegerType *getNextPart(unsigned BitsLeft) {
    return B.getIntNTy(std::min(bit_floor(BitsLeft), 64U));
  }

  BuiltinBuilder &B;
  Instruction &I;
  const DataLayout &DL;
};
} // namespace

Value *SplitAccess::load(Type *Ty, uint64_t Offset) {
  if (!movesInParts(Ty, B.Target))
    return B.CreateAlignedLoad(Ty, getAddress(Offset), getAlign(Offset),
                               I.isVolatile());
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

  unsigned Width = DL.getTypeStoreSizeInBits(Ty);
  Value *Bits = nullptr;
  for (unsigned Bit = 0; Bit < Width;) {
    IntegerType *PartTy = getNextPart(Width - Bit);
    Value *Part =
        B.CreateZExt(load(PartTy, Offset + Bit / 8), B.getIntNTy(Width));
    Bits = Bits ? B.CreateOr(Bits, B.CreateShl(Part, Bit)) : Part;
    Bit += PartTy->getBitWidth();
  }
  return B.CreateBitCast(
      B.CreateTrunc(Bits, B.getIntNTy(DL.getTypeSizeInBits(Ty))), Ty);
}

Value *SplitAccess::store(Value *V, uint64_t Offset) {
  Type *Ty = V->getType();
  if (!movesInParts(Ty, B.Target))
    return B.CreateAlignedStore(V, getAddress(Offset), getAlign(Offset),
                                I.isVolatile());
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
      Last = store(takeLanes(B, V, Lane, getLanes(Piece)),
                   Offset + getLaneOffset(Ty, Lane));
      Lane += getLanes(Piece);
    }
    return Last;
  }

  unsigned Width = DL.getTypeStoreSizeInBits(Ty);
  Value *Bits =
      B.CreateZExt(B.CreateBitCast(V, B.getIntNTy(DL.getTypeSizeInBits(Ty))),
                   B.getIntNTy(Width));
  for (unsigned Bit = 0; Bit < Width;) {
    IntegerType *PartTy = getNextPart(Width - Bit);
    Last = store(B.CreateTrunc(Bit ? B.CreateLShr(Bits, Bit) : Bits, PartTy),
                 Offset + Bit / 8);
    Bit += PartTy->getBitWidth();
  }
  return Last;
}

static Value *legalizeAlloca(BuiltinBuilder &B, AllocaInst &I) {
  Type *Ty = I.getAllocatedType();
  if (Ty->isScalableTy())
    return nullptr;
  if (!hasExactLayout(Ty, B.Target))
    Ty = getBytes(I.getContext(), I.getDataLayout().getTypeAllocSize(Ty));
  if (I.isArrayAllocation() && I.isStaticAlloca()) {
    Ty = ArrayType::get(Ty,
                        cast<ConstantInt>(I.getArraySize())->getLimitedValue());
    I.setOperand(0, B.getInt32(1));
  }
  if (Ty == I.getAllocatedType())
    return nullptr;
  I.setAllocatedType(Ty);
  return &I;
}

static Value *legalizeAccess(BuiltinBuilder &B, Instruction &I) {
  if (auto *Alloca = dyn_cast<AllocaInst>(&I))
    return legalizeAlloca(B, *Alloca);
  if (auto *GEP = dyn_cast<GetElementPtrInst>(&I);
      GEP && !hasExactLayout(GEP->getSourceElementType(), B.Target))
    return B.CreatePtrAdd(GEP->getPointerOperand(),
                          emitGEPOffset(&B, I.getDataLayout(), GEP), "",
                          GEP->getNoWrapFlags());
  if (!isa<LoadInst, StoreInst>(I) || I.isAtomic() ||
      !movesInParts(getLoadStoreType(&I), B.Target))
    return nullptr;
  SplitAccess Access(B, I);
  return isa<LoadInst>(I) ? Access.load(I.getType(), 0)
                          : Access.store(I.getOperand(0), 0);
}

/// Returns a constant with the bytes of \p C and an exact layout.
static Constant *toExactLayout(Constant *C, const DataLayout &DL,
                               const Features &Target) {
  Type *Ty = C->getType(), *Byte = Type::getInt8Ty(C->getContext());
  if (hasExactLayout(Ty, Target))
    return C;
  uint64_t Size = DL.getTypeAllocSize(Ty), End = 0;
  if (C->isNullValue() || isa<UndefValue>(C))
    return Constant::getNullValue(getBytes(C->getContext(), Size));

  SmallVector<Constant *> Parts;
  auto PadTo = [&](uint64_t Offset) {
    if (End < Offset)
      Parts.push_back(
          Constant::getNullValue(getBytes(C->getContext(), Offset - End)));
  };
  auto Place = [&](Constant *Part, uint64_t Offset) {
    if (uint64_t PartSize = DL.getTypeAllocSize(Part->getType())) {
      PadTo(Offset);
      Parts.push_back(toExactLayout(Part, DL, Target));
      End = Offset + PartSize;
    }
  };
  if (Ty->isAggregateType()) {
    for (unsigned Index : seq<unsigned>(getNumMembers(Ty)))
      Place(C->getAggregateElement(Index), getMemberOffset(Ty, Index, DL));
  } else if (!movesInParts(Ty->getScalarType(), Target)) {
    for (unsigned Lane : seq(getLanes(Ty)))
      Place(C->getAggregateElement(Lane), End);
  } else {
    unsigned Width = Ty->getScalarSizeInBits();
    APInt Bits(Size * 8, 0);
    for (unsigned Lane : seq(getLanes(Ty)))
      if (auto *Known = dyn_cast_or_null<ConstantInt>(
              Ty->isVectorTy() ? C->getAggregateElement(Lane) : C))
        Bits.insertBits(Known->getValue(), Lane * Width);
    while (End < Size)
      Place(ConstantInt::get(Byte, Bits.extractBits(8, End * 8)), End);
  }
  PadTo(Size);
  if (all_equal(map_range(Parts, std::mem_fn(&Value::getType))))
    return ConstantArray::get(
        ArrayType::get(Parts.front()->getType(), Parts.size()), Parts);
  return ConstantStruct::getAnon(Parts, /*Packed=*/true);
}

static void legalizeVariable(GlobalVariable &Old, const Features &Target) {
  const DataLayout &DL = Old.getDataLayout();
  Constant *Contents =
      toExactLayout(Old.hasInitializer() ? Old.getInitializer()
                                         : PoisonValue::get(Old.getValueType()),
                    DL, Target);
  auto *New = new GlobalVariable(
      *Old.getParent(), Contents->getType(), Old.isConstant(), Old.getLinkage(),
      nullptr, "", &Old, Old.getThreadLocalMode(), Old.getAddressSpace());
  if (Old.hasInitializer())
    New->setInitializer(isa<UndefValue>(Old.getInitializer())
                            ? UndefValue::get(Contents->getType())
                            : Contents);
  New->copyAttributesFrom(&Old);
  New->copyMetadata(&Old, 0);
  New->setAlignment(
      DL.getValueOrABITypeAlignment(Old.getAlign(), Old.getValueType()));
  New->takeName(&Old);
  Old.replaceAllUsesWith(New);
  Old.eraseFromParent();
}

void SPIRV::legalizeMemory(Module &M, const SPIRVSubtarget &ST) {
  const Features &Target = ST.getFeatures();
  // Without addresses, memory has no layout that a program could observe.
  if (Target.getEnvironment() != OpenCLEnv)
    return;
  for (GlobalVariable &Variable : make_early_inc_range(M.globals()))
    if (Variable.getAddressSpace() != InputSpace &&
        Variable.getValueType()->isSized() &&
        !hasExactLayout(Variable.getValueType(), Target))
      legalizeVariable(Variable, Target);
  for (Function &F : M)
    for (Argument &Parameter : F.args())
      if (Type *Ty = Parameter.getParamByValType();
          Ty && !hasExactLayout(Ty, Target)) {
        Parameter.removeAttr(Attribute::ByVal);
        Parameter.addAttr(Attribute::getWithByValType(
            M.getContext(),
            getBytes(M.getContext(), M.getDataLayout().getTypeAllocSize(Ty))));
      }
  rewriteInstructions(M, Target, legalizeAccess);
}
