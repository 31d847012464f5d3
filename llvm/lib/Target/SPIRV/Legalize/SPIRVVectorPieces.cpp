//===- SPIRVVectorPieces.cpp - Moves lanes between pieces -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/SPIRVLegalizer.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVTypes.h"
#include "llvm/Analysis/VectorUtils.h"

using namespace llvm;
using namespace llvm::SPIRV;

static SmallVector<Value *> makePieces(CarrierBuilder &B, Type *Ty,
                                       PieceMaker Make) {
  SmallVector<Value *> Pieces;
  unsigned First = 0;
  for (Type *Piece : getPieces(cast<FixedVectorType>(Ty), B.Target)) {
    Pieces.push_back(Make(First, Piece));
    First += getLanes(Piece);
  }
  return Pieces;
}

Value *SPIRV::buildFromPieces(CarrierBuilder &B, Type *Ty, PieceMaker Make) {
  return isSplit(Ty, B.Target) ? B.createCarried(Ty, makePieces(B, Ty, Make))
                               : Make(0, Ty);
}

/// Joins the halves, so that no lane is moved more than log N times.
static Value *concatenate(CarrierBuilder &B, ArrayRef<Value *> Pieces) {
  if (Pieces.size() == 1)
    return Pieces[0]->getType()->isVectorTy()
               ? Pieces[0]
               : B.CreateInsertElement(
                     FixedVectorType::get(Pieces[0]->getType(), 1), Pieces[0],
                     B.getInt32(0));
  Value *Low = concatenate(B, Pieces.drop_back(Pieces.size() / 2));
  Value *High = concatenate(B, Pieces.take_back(Pieces.size() / 2));
  unsigned LowLanes = getLanes(Low->getType());
  unsigned HighLanes = getLanes(High->getType());
  if (HighLanes < LowLanes)
    High = B.CreateShuffleVector(
        High, createSequentialMask(0, HighLanes, LowLanes - HighLanes));
  return B.CreateShuffleVector(
      Low, High, createSequentialMask(0, LowLanes + HighLanes, 0));
}

Value *SPIRV::buildFromCorePieces(CarrierBuilder &B, Type *Ty,
                                  PieceMaker Make) {
  return isSplit(Ty, B.Target) ? buildFromPieces(B, Ty, Make)
                               : concatenate(B, makePieces(B, Ty, Make));
}

static Value *buildPiece(CarrierBuilder &B, Type *Piece,
                         function_ref<Value *(unsigned)> MakeLane) {
  if (!Piece->isVectorTy())
    return MakeLane(0);
  SmallVector<Value *, 16> Lanes(map_range(seq(getLanes(Piece)), MakeLane));
  if (all_of(Lanes, IsaPred<Constant>))
    return ConstantVector::get(to_vector(
        map_range(Lanes, [](Value *Lane) { return cast<Constant>(Lane); })));
  Value *Result = PoisonValue::get(Piece);
  for (auto [Index, Lane] : enumerate(Lanes))
    if (!isa<PoisonValue>(Lane))
      Result = B.CreateInsertElement(Result, Lane, B.getInt32(Index));
  return Result;
}

Value *SPIRV::buildFromLanes(CarrierBuilder &B, Type *Ty,
                             function_ref<Value *(unsigned)> MakeLane) {
  return buildFromPieces(B, Ty, [&](unsigned First, Type *Piece) {
    return buildPiece(B, Piece,
                      [&](unsigned Lane) { return MakeLane(First + Lane); });
  });
}

Value *SPIRV::takeLane(CarrierBuilder &B, Value *V, unsigned Lane) {
  if (!V->getType()->isVectorTy())
    return V;
  if (auto *C = dyn_cast<Constant>(V))
    return getConstantPart(*C, Lane);
  if (isSplit(V->getType(), B.Target)) {
    PieceInfo Piece = findPiece(V->getType(), Lane, B.Target);
    return takeLane(B, B.getMember(V, Piece.Index), Lane - Piece.First);
  }
  return B.CreateExtractElement(V, B.getInt32(Lane));
}

Value *SPIRV::gatherLanes(CarrierBuilder &B, ArrayRef<Value *> Sources,
                          ArrayRef<int> Mask, Type *Piece) {
  Type *SourceTy = Sources.front()->getType();
  int Length = getLanes(SourceTy);
  auto TakeEach = [&] {
    return buildPiece(B, Piece, [&](unsigned Lane) -> Value * {
      if (Mask[Lane] == PoisonMaskElem)
        return PoisonValue::get(Piece->getScalarType());
      return takeLane(B, Sources[Mask[Lane] / Length], Mask[Lane] % Length);
    });
  };
  if (!Piece->isVectorTy() || all_of(Sources, IsaPred<Constant>))
    return TakeEach();

  // One shuffle does it if the lanes come from two pieces of one length. Of a
  // <32 x float>, lanes 15 and 16 are lane 15 of one piece and 0 of the next.
  bool HasPieces = isSplit(SourceTy, B.Target);
  SmallSetVector<std::pair<Value *, unsigned>, 2> Used;
  SmallVector<int, 16> NewMask(Mask);
  unsigned Lanes = 0;
  for (int &Lane : NewMask) {
    if (Lane == PoisonMaskElem)
      continue;
    PieceInfo From = HasPieces ? findPiece(SourceTy, Lane % Length, B.Target)
                               : PieceInfo{0, 0, unsigned(Length)};
    std::pair Key(Sources[Lane / Length], From.Index);
    Used.insert(Key);
    if (Used.size() > 2 || (HasPieces && From.Lanes == 1) ||
        (Lanes && Lanes != From.Lanes))
      return TakeEach();
    Lanes = From.Lanes;
    Lane = Lane % Length - From.First + (Key == Used.front() ? 0 : Lanes);
  }
  if (Used.empty())
    return PoisonValue::get(Piece);
  SmallVector<Value *, 2> Operands;
  for (auto [Source, Index] : Used)
    Operands.push_back(HasPieces ? B.getMember(Source, Index) : Source);
  if (Used.size() == 1 && ShuffleVectorInst::isIdentityMask(NewMask, Lanes))
    return Operands.front();
  return B.CreateShuffleVector(Operands.front(), Operands.back(), NewMask);
}

Value *SPIRV::takeLanes(CarrierBuilder &B, Value *V, unsigned First,
                        Type *Shape) {
  if (!V->getType()->isVectorTy() || !Shape->isVectorTy())
    return takeLane(B, V, First);
  return gatherLanes(B, V, createSequentialMask(First, getLanes(Shape), 0),
                     withLanesOf(V->getType()->getScalarType(), Shape));
}
