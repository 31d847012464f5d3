//===- SPIRVLegalizeBitcasts.cpp - Moves bits between shapes --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// OpBitcast takes no bools, and would move the spare bits of a carrier.
//
//===----------------------------------------------------------------------===//

#include "Legalize/SPIRVLegalizer.h"
#include "Support/SPIRVTypes.h"

using namespace llvm;
using namespace llvm::SPIRV;

BitGroup SPIRV::findBit(CarrierBuilder &B, Value *V, unsigned Bit) {
  Type *Ty = V->getType();
  unsigned Width = Ty->getScalarSizeInBits();
  unsigned Lane = Bit / Width;
  if (Lane >= getLanes(Ty))
    return {nullptr, Bit};
  Value *Bits = B.CreateBitCast(takeLane(B, V, Lane), B.getIntNTy(Width));
  if (!isWide(Bits->getType(), B.Target))
    return {Bits, Lane * Width};
  unsigned Offset = alignDown(Bit % Width, B.getLimbBits());
  return {B.CreateTrunc(B.getMember(Bits, Offset / B.getLimbBits()),
                        B.getIntNTy(std::min(B.getLimbBits(), Width - Offset))),
          Lane * Width + Offset};
}

/// Takes \p Width bits from the groups that hold them, and shifts each part to
/// its place. Bits 13 to 25 of some bytes b0 to b3 are
/// b1 >> 5 | b2 << 3 | b3 << 11.
static Value *buildInteger(CarrierBuilder &B, unsigned Width, unsigned First,
                           BitFinder Find) {
  IntegerType *Ty = B.getIntNTy(Width);
  if (isWide(Ty, B.Target)) {
    SmallVector<Value *> Limbs;
    for (unsigned Low = 0; Low < Width; Low += B.getLimbBits())
      Limbs.push_back(
          B.CreateZExt(buildInteger(B, std::min(B.getLimbBits(), Width - Low),
                                    First + Low, Find),
                       B.getLimbTy()));
    return B.createCarried(Ty, Limbs);
  }
  Value *Result = nullptr;
  for (unsigned Bit = First; Bit < First + Width;) {
    auto [Part, Start] = Find(Bit);
    if (!Part)
      break;
    unsigned End = Start + Part->getType()->getIntegerBitWidth();
    if (Start < Bit)
      Part = B.CreateLShr(Part, Bit - Start);
    Part = B.CreateZExtOrTrunc(Part, Ty);
    if (Bit > First)
      Part = B.CreateShl(Part, Bit - First);
    Result = Result ? B.CreateOr(Result, Part) : Part;
    Bit = End;
  }
  return Result;
}

Value *SPIRV::buildFromBits(CarrierBuilder &B, Type *Ty, unsigned First,
                            BitFinder Find) {
  unsigned Width = Ty->getScalarSizeInBits();
  return buildFromLanes(B, Ty, [&](unsigned Lane) {
    return B.CreateBitCast(buildInteger(B, Width, First + Lane * Width, Find),
                           Ty->getScalarType());
  });
}

/// A bfloat that the target lacks is an i16 already.
static Value *castBFloat(CarrierBuilder &B, Value *V, Type *Ty) {
  auto GetBitsType = [&](Type *End) {
    return End->getScalarType()->isBFloatTy() ? getCarrier(End, B.Target) : End;
  };
  return B.createReinterpret(
      B.CreateBitCast(B.createReinterpret(V, GetBitsType(V->getType())),
                      GetBitsType(Ty)),
      Ty);
}

/// Casts between a float and an integer of its width that the target lacks. The
/// bits pass through words, and a half shares its word with a zero.
static Value *castThroughWords(CarrierBuilder &B, Value *V, Type *Ty) {
  bool IsToBits = Ty->isIntegerTy();
  Type *Float = IsToBits ? V->getType() : Ty;
  if (Float->isBFloatTy() && isCarried(Float, B.Target))
    return B.createReinterpret(V, Ty);
  Type *Pair =
      FixedVectorType::get(Float->isDoubleTy() ? B.getInt32Ty() : Float, 2);
  auto Join = [&](Value *Low, Value *High) {
    return buildFromLanes(B, Pair,
                          [&](unsigned Lane) { return Lane ? High : Low; });
  };
  if (Float->isDoubleTy() && IsToBits) {
    Value *Words = B.CreateBitCast(V, Pair);
    return B.createCarried(Ty, {takeLane(B, Words, 0), takeLane(B, Words, 1)});
  }
  if (Float->isDoubleTy()) {
    Value *Low = B.getMember(V, 0);
    return B.CreateBitCast(Join(Low, B.getMember(V, 1)), Ty);
  }
  if (IsToBits)
    return B.CreateTrunc(
        B.CreateBitCast(Join(V, Constant::getNullValue(Float)), B.getInt32Ty()),
        Ty);
  return takeLane(B, B.CreateBitCast(B.CreateZExt(V, B.getInt32Ty()), Pair), 0);
}

Value *SPIRV::legalizeBitcast(CarrierBuilder &B, Instruction &I) {
  if (!isa<BitCastInst>(I))
    return nullptr;
  Value *Source = I.getOperand(0);
  Type *Ty = I.getType();
  Type *SourceTy = Source->getType();
  if (Ty == SourceTy)
    return isCarried(Ty, B.Target) ? Source : nullptr;
  if (Ty->isPtrOrPtrVectorTy())
    return buildFromLanes(B, Ty,
                          [&](unsigned) { return takeLane(B, Source, 0); });
  unsigned From = SourceTy->getScalarSizeInBits();
  unsigned To = Ty->getScalarSizeInBits();
  if (!From || !To)
    return nullptr;
  if (!Ty->isVectorTy() && !SourceTy->isVectorTy() && B.Target.emulates(To) &&
      Ty->isIntegerTy() != SourceTy->isIntegerTy())
    return castThroughWords(B, Source, Ty);
  bool HasPlainLanes = hasPlainBits(Ty->getScalarType(), B.Target) &&
                       hasPlainBits(SourceTy->getScalarType(), B.Target) &&
                       (From % To == 0 || To % From == 0);
  if (HasPlainLanes && !isSplit(Ty, B.Target) && !isSplit(SourceTy, B.Target))
    return isCarried(Ty, B.Target) || isCarried(SourceTy, B.Target)
               ? castBFloat(B, Source, Ty)
               : nullptr;

  auto Find = [&](unsigned Bit) { return findBit(B, Source, Bit); };
  return buildFromPieces(B, Ty, [&](unsigned First, Type *Piece) {
    unsigned Begin = First * To;
    unsigned Size = getLanes(Piece) * To;
    unsigned Lanes = Size / From;
    if (!HasPlainLanes || Begin % From || Size % From ||
        (Lanes > 1 && !isCoreLength(Lanes, B.Target)))
      return buildFromBits(B, Piece, Begin, Find);
    Type *Shape = SourceTy->getScalarType();
    return B.CreateBitCast(
        takeLanes(B, Source, Begin / From,
                  Lanes == 1 ? Shape : FixedVectorType::get(Shape, Lanes)),
        Piece);
  });
}
