//===- SPIRVLegalizeVectors.cpp -------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SPIRVLegalizer.h"
#include "SPIRVMetadata.h"
#include "SPIRVTypes.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::SPIRV;

bool SPIRV::isSplit(Type *Ty, const Features &Target) {
  Type *Carrier = Ty->isVectorTy() ? getCarrier(Ty, Target) : nullptr;
  return Carrier && (!Carrier->isVectorTy());
}

static Type *withLanes(Type *Ty, unsigned Count) {
  Ty = Ty->getScalarType();
  return Count == 1 ? Ty : FixedVectorType::get(Ty, Count);
}

static Value *buildPiece(BuiltinBuilder &B, Type *Piece,
                         function_ref<Value *(unsigned)> MakeLane) {
  if (!Piece->isVectorTy())
    return MakeLane(0);
  Value *Result = PoisonValue::get(Piece);
  for (unsigned Lane = 0; Lane < getLanes(Piece); ++Lane)
    Result = B.CreateInsertElement(Result, MakeLane(Lane), B.getInt32(Lane));
  return Result;
}

Value *SPIRV::buildFromPieces(BuiltinBuilder &B, Type *Ty, PieceMaker Make) {
  if (!isSplit(Ty, B.Target))
    return Make(0, Ty);
  Type *Carrier = getCarrier(Ty, B.Target);
  if (!Carrier->isStructTy())
    return B.createReinterpret(Make(0, Carrier), Ty);
  Value *Result = PoisonValue::get(Carrier);
  unsigned First = 0;
  for (auto [Index, Piece] : enumerate(Carrier->subtypes())) {
    Result = B.CreateInsertValue(Result, Make(First, Piece), Index);
    First += getLanes(Piece);
  }
  return B.createReinterpret(Result, Ty);
}

static Value *buildFromLanes(BuiltinBuilder &B, Type *Ty,
                             function_ref<Value *(unsigned)> MakeLane) {
  return buildFromPieces(B, Ty, [&](unsigned First, Type *Piece) {
    return buildPiece(B, Piece,
                      [&](unsigned Lane) { return MakeLane(First + Lane); });
  });
}

/// Returns the piece that has \p Lane, which becomes a lane of that piece.
static Value *findPiece(BuiltinBuilder &B, Value *V, unsigned &Lane) {
  if (!isSplit(V->getType(), B.Target))
    return V;
  Type *Carrier = getCarrier(V->getType(), B.Target);
  V = B.createReinterpret(V, Carrier);
  if (!Carrier->isStructTy())
    return V;
  unsigned Index = 0;
  for (; Lane >= getLanes(Carrier->getStructElementType(Index)); ++Index)
    Lane -= getLanes(Carrier->getStructElementType(Index));
  Value *Known = FindInsertedValue(V, Index);
  return Known ? Known : B.CreateExtractValue(V, Index);
}

Value *SPIRV::takeLanes(BuiltinBuilder &B, Value *V, unsigned First,
                        unsigned Count) {
  if (!V->getType()->isVectorTy())
    return V;
  auto TakeEach = [&] {
    return buildPiece(B, withLanes(V->getType(), Count), [&](unsigned Lane) {
      return takeLanes(B, V, First + Lane, 1);
    });
  };
  if (isa<ConstantData, ConstantVector>(V))
    return Count == 1 ? cast<Constant>(V)->getAggregateElement(First)
                      : TakeEach();
  unsigned Lane = First;
  Value *Piece = findPiece(B, V, Lane);
  if (Lane == 0 && getLanes(Piece->getType()) == Count)
    return Piece;
  return Count == 1 ? B.CreateExtractElement(Piece, B.getInt32(Lane))
                    : TakeEach();
}

static Value *splitLanewise(BuiltinBuilder &B, Instruction &I) {
  auto Clone = [&](unsigned First, Type *Piece) -> Value * {
    if (auto *Call = dyn_cast<CallInst>(&I)) {
      SmallVector<Value *, 3> Arguments;
      for (Value *Argument : Call->args())
        Arguments.push_back(takeLanes(B, Argument, First, getLanes(Piece)));
      if (const InstrInfo *Instr = getBuiltinInstr(I))
        return B.createOp(Instr->Opcode, Piece, Arguments);
      return B.CreateIntrinsic(Piece, Call->getIntrinsicID(), Arguments);
    }
    Instruction *Copy = I.clone();
    for (Use &Operand : Copy->operands())
      Operand = takeLanes(B, Operand, First, getLanes(Piece));
    Copy->mutateType(Piece);
    return B.Insert(Copy);
  };
  bool HasScalarPieces = any_of(I.operand_values(), [&](Value *V) {
    auto *Ty = dyn_cast<FixedVectorType>(V->getType());
    return Ty && !getPieces(Ty, B.Target).front()->isVectorTy();
  });
  if (!HasScalarPieces)
    return buildFromPieces(B, I.getType(), Clone);
  return buildFromLanes(B, I.getType(), [&](unsigned Lane) {
    return Clone(Lane, I.getType()->getScalarType());
  });
}

static Value *splitShuffle(BuiltinBuilder &B, ShuffleVectorInst &I) {
  int Length = getLanes(I.getOperand(0)->getType());
  return buildFromPieces(B, I.getType(), [&](unsigned First, Type *Piece) {
    return buildPiece(B, Piece, [&](unsigned Lane) -> Value * {
      int Source = I.getMaskValue(First + Lane);
      if (Source == PoisonMaskElem)
        return PoisonValue::get(Piece->getScalarType());
      return takeLanes(B, I.getOperand(Source / Length), Source % Length, 1);
    });
  });
}

static Value *splitExtract(BuiltinBuilder &B, ExtractElementInst &I) {
  Value *Vector = I.getVectorOperand();
  unsigned Length = getLanes(Vector->getType());
  if (auto *Index = dyn_cast<ConstantInt>(I.getIndexOperand()))
    return takeLanes(B, Vector, Index->getLimitedValue(Length - 1), 1);
  Value *Index = B.CreateZExtOrTrunc(I.getIndexOperand(), B.getInt32Ty());
  Value *Result = takeLanes(B, Vector, 0, 1);
  for (unsigned Lane = 1; Lane < Length; ++Lane)
    Result = B.CreateSelect(B.CreateICmpEQ(Index, B.getInt32(Lane)),
                            takeLanes(B, Vector, Lane, 1), Result);
  return Result;
}

static Value *splitInsert(BuiltinBuilder &B, InsertElementInst &I) {
  Value *Element = I.getOperand(1);
  Value *Index = B.CreateZExtOrTrunc(I.getOperand(2), B.getInt32Ty());
  return buildFromPieces(B, I.getType(), [&](unsigned First, Type *Ty) {
    Value *Old = takeLanes(B, I.getOperand(0), First, getLanes(Ty));
    Value *Lane = B.CreateSub(Index, B.getInt32(First));
    Value *IsHere = B.CreateICmpULT(Lane, B.getInt32(getLanes(Ty)));
    if (IsHere == B.getFalse())
      return Old;
    // In SPIR-V an index out of range is undefined behavior, not poison.
    Value *New =
        Ty->isVectorTy()
            ? B.CreateInsertElement(Old, Element,
                                    B.CreateSelect(IsHere, Lane, B.getInt32(0)))
            : Element;
    return IsHere == B.getTrue() ? New : B.CreateSelect(IsHere, New, Old);
  });
}

/// Gathers each lane of the result from the lanes that it overlaps.
static Value *moveBits(BuiltinBuilder &B, BitCastInst &I) {
  Type *Element = I.getType()->getScalarType();
  unsigned From = I.getSrcTy()->getScalarSizeInBits(),
           To = Element->getScalarSizeInBits();
  return buildFromLanes(B, I.getType(), [&](unsigned Lane) {
    if (From == To)
      return B.CreateBitCast(takeLanes(B, I.getOperand(0), Lane, 1), Element);
    unsigned Begin = Lane * To;
    Value *Result = nullptr;
    for (unsigned Bit = alignDown(Begin, From); Bit < Begin + To; Bit += From) {
      Value *Part = B.CreateBitCast(
          takeLanes(B, I.getOperand(0), Bit / From, 1), B.getIntNTy(From));
      if (Bit < Begin)
        Part = B.CreateLShr(Part, Begin - Bit);
      Part = B.CreateZExtOrTrunc(Part, B.getIntNTy(To));
      if (Bit > Begin)
        Part = B.CreateShl(Part, Bit - Begin);
      Result = Result ? B.CreateOr(Result, Part) : Part;
    }
    return B.CreateBitCast(Result, Element);
  });
}

Value *SPIRV::legalizeVector(BuiltinBuilder &B, Instruction &I) {
  if (!I.getNumOperands())
    return nullptr;
  Type *Ty = I.getType(), *SourceTy = I.getOperand(0)->getType();
  if (auto *Cast = dyn_cast<BitCastInst>(&I); Cast && Ty != SourceTy)
    for (Type *End : {Ty, SourceTy})
      if (End->isIntOrIntVectorTy(1) || getCarrier(End, B.Target))
        return moveBits(B, *Cast);

  if (!isSplit(Ty, B.Target) && !isSplit(SourceTy, B.Target))
    return nullptr;
  if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(&I))
    return splitShuffle(B, *Shuffle);
  if (auto *Extract = dyn_cast<ExtractElementInst>(&I))
    return splitExtract(B, *Extract);
  if (auto *Insert = dyn_cast<InsertElementInst>(&I))
    return splitInsert(B, *Insert);
  if (isa<UnaryOperator, BinaryOperator, CastInst, CmpInst, SelectInst,
          GetElementPtrInst>(I))
    return splitLanewise(B, I);
  if (auto *Call = dyn_cast<IntrinsicInst>(&I);
      Call && isTriviallyVectorizable(Call->getIntrinsicID()))
    return splitLanewise(B, I);
  // Decorations, such as a rounding mode, would not reach the pieces.
  if (getBuiltinInstr(I) && !I.hasMetadata(DecorationsKind) &&
      Ty->isVectorTy() &&
      all_of(cast<CallInst>(I).args(), [&](Value *Argument) {
        return Argument->getType()->isVectorTy() &&
               getLanes(Argument->getType()) == getLanes(Ty);
      }))
    return splitLanewise(B, I);
  return nullptr;
}
