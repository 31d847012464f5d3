//===- SPIRVCarriers.cpp - Types that SPIR-V lacks ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVFeatures.h"
#include "Support/SPIRVTypes.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instruction.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::SPIRV;

bool SPIRV::isCoreLength(unsigned Lanes, const Features &Target) {
  return (Lanes >= 2 && Lanes <= 4) ||
         ((Lanes == 8 || Lanes == 16) && Lanes <= getWidestCoreLength(Target));
}

unsigned SPIRV::getWidestCoreLength(const Features &Target) {
  return Target.getEnvironment().WidestVector;
}

bool SPIRV::isLongVector(const Type *Ty, const Features &Target) {
  return isa<FixedVectorType>(Ty) && !isCoreLength(getLanes(Ty), Target);
}

static bool lacksScalar(const Type *Ty, const Features &Target) {
  if (Ty->isBFloatTy())
    return !Target.has(Ability::BFloatType);
  if (Ty->isIntegerTy(4) && Target.has(Ability::FourBitIntegers))
    return false;
  unsigned Width = Ty->isIntegerTy() ? Ty->getIntegerBitWidth() : 1;
  if (Target.emulates(Width))
    return true;
  return Width != 1 && (Width < 8 || Width > 64 || !isPowerOf2_32(Width)) &&
         !Target.has(Ability::AnyIntegerWidth);
}

bool SPIRV::isWide(const Type *Ty, const Features &Target) {
  return Ty->isIntegerTy() && Ty->getIntegerBitWidth() > Target.getLimbBits() &&
         lacksScalar(Ty, Target);
}

bool SPIRV::isEmulatedNarrow(const Type *Ty, const Features &Target) {
  return (Ty->isIntegerTy(8) || Ty->isIntegerTy(16)) && lacksScalar(Ty, Target);
}

bool SPIRV::canBeElement(const Type *Ty, const Features &Target) {
  return !Ty->isPointerTy() && !isWide(Ty, Target);
}

bool SPIRV::isSplit(const Type *Ty, const Features &Target) {
  return isa<FixedVectorType>(Ty) &&
         (!canBeElement(Ty->getScalarType(), Target) ||
          (isLongVector(Ty, Target) && !Target.has(Ability::LongVectors)));
}

bool SPIRV::isCarried(const Type *Ty, const Features &Target) {
  return isSplit(Ty, Target) || (!isa<ScalableVectorType>(Ty) &&
                                 lacksScalar(Ty->getScalarType(), Target));
}

bool SPIRV::isFrozenByTarget(const Instruction &I, const Features &Target) {
  return Target.has(Ability::PoisonValues) &&
         !containsType(I.getType(),
                       [&](Type *Ty) { return isCarried(Ty, Target); });
}

bool SPIRV::hasPlainBits(const Type *Ty, const Features &Target) {
  // SPIR-V gives a bool no size, and LLVM packs the lanes of a vector.
  if (Ty->isIntOrIntVectorTy(1) || isSplit(Ty, Target))
    return false;
  return !Ty->isIntOrIntVectorTy() || !isCarried(Ty, Target);
}

static bool exceedsLimits(const Value *V) {
  Type *Ty = V->getType();
  return isa<ScalableVectorType>(Ty) || getLanes(Ty) > MaxVectorLength ||
         (Ty->isIntOrIntVectorTy() &&
          Ty->getScalarType()->getIntegerBitWidth() > MaxIntegerWidth);
}

bool SPIRV::involvesOversizedType(const Instruction &I) {
  return exceedsLimits(&I) || any_of(I.operand_values(), exceedsLimits);
}

Shortfall SPIRV::findTypeShortfall(const Type *Ty, const Features &Target) {
  Shortfall Lack;
  if (isLongVector(Ty, Target))
    Lack = Target.findShortfall(Ability::LongVectors);
  Type *Element = Ty->getScalarType();
  if (Element->isIntegerTy() && Target.emulates(Element->getIntegerBitWidth()))
    Lack.add(Target.findShortfall(*lookupEnumerant(
        CapabilityOperand, getCapabilityFor(Element->getIntegerBitWidth()))));
  else if (lacksScalar(Element, Target))
    Lack.add(Target.findShortfall(Element->isBFloatTy()
                                      ? Ability::BFloatType
                                      : Ability::AnyIntegerWidth));
  return Lack;
}

/// A vector is cut from the front into the longest pieces that core SPIR-V has:
/// 23 lanes into 16, 4 and 3. All but the last few pieces are of the widest
/// length, so the search starts at the last multiple of that below the lane.
PieceInfo SPIRV::findPiece(const Type *Ty, unsigned Lane,
                           const Features &Target) {
  if (!canBeElement(Ty->getScalarType(), Target))
    return {Lane, Lane, 1};
  unsigned Widest = getWidestCoreLength(Target);
  for (PieceInfo Piece = {Lane / Widest, Lane / Widest * Widest, 0};;
       ++Piece.Index) {
    Piece.Lanes = std::min(getLanes(Ty) - Piece.First, Widest);
    if (!isCoreLength(Piece.Lanes, Target))
      Piece.Lanes = bit_floor(Piece.Lanes);
    if (Lane < Piece.First + Piece.Lanes)
      return Piece;
    Piece.First += Piece.Lanes;
  }
}

SmallVector<Type *> SPIRV::getPieces(FixedVectorType *Ty,
                                     const Features &Target) {
  Type *Element = Ty->getElementType();
  SmallVector<Type *> Pieces;
  for (unsigned First = 0; First < getLanes(Ty);) {
    unsigned Lanes = findPiece(Ty, First, Target).Lanes;
    unsigned Count = (getLanes(Ty) - First) / Lanes;
    Pieces.append(Count,
                  Lanes == 1 ? Element : FixedVectorType::get(Element, Lanes));
    First += Count * Lanes;
  }
  return Pieces;
}

Type *SPIRV::getCarrier(Type *Ty, const Features &Target) {
  if (!isCarried(Ty, Target))
    return nullptr;
  LLVMContext &Context = Ty->getContext();
  if (isSplit(Ty, Target)) {
    SmallVector<Type *> Pieces = getPieces(cast<FixedVectorType>(Ty), Target);
    return Pieces.size() == 1 ? Pieces.front()
                              : StructType::get(Context, Pieces);
  }
  unsigned Width = Ty->getScalarSizeInBits();
  if (unsigned LimbBits = Target.getLimbBits(); Width > LimbBits)
    return ArrayType::get(Type::getIntNTy(Context, LimbBits),
                          divideCeil(Width, LimbBits));
  // The bits of a bfloat are an i16, even where that is carried in turn.
  Width = std::max(8U, bit_ceil(Width));
  while (Ty->isIntOrIntVectorTy() && Target.emulates(Width))
    Width *= 2;
  return withLanesOf(Type::getIntNTy(Context, Width), Ty);
}

Constant *SPIRV::getCarried(Constant *C, const Features &Target) {
  Type *Carrier = getCarrier(C->getType(), Target);
  // Even an undefined value has to keep its spare bits clear.
  if (C->isNullValue() || isa<UndefValue>(C))
    return Constant::getNullValue(Carrier);

  bool IsScalar = !C->getType()->isVectorTy();
  if (auto *Float = dyn_cast<ConstantFP>(C); Float && IsScalar)
    return ConstantInt::get(Carrier, Float->getValue().bitcastToAPInt());
  SmallVector<Constant *> Parts;
  if (auto *Integer = dyn_cast<ConstantInt>(C); Integer && IsScalar) {
    if (Carrier->isIntegerTy())
      return ConstantInt::get(Carrier, Integer->getZExtValue());
    unsigned LimbBits = Target.getLimbBits();
    APInt Bits =
        Integer->getValue().zext(Carrier->getArrayNumElements() * LimbBits);
    for (unsigned Low = 0; Low < Bits.getBitWidth(); Low += LimbBits)
      Parts.push_back(
          ConstantInt::get(C->getContext(), Bits.extractBits(LimbBits, Low)));
    return ConstantArray::get(cast<ArrayType>(Carrier), Parts);
  }
  if (isa<ConstantExpr>(C))
    return nullptr;

  unsigned Next = 0;
  auto TakeLanes = [&](Type *Piece) {
    SmallVector<Constant *> Lanes;
    while (Lanes.size() < getLanes(Piece)) {
      Constant *Lane = getConstantPart(*C, Next++);
      Lanes.push_back(Lane->getType() == Piece->getScalarType()
                          ? Lane
                          : getCarried(Lane, Target));
    }
    if (is_contained(Lanes, nullptr))
      return static_cast<Constant *>(nullptr);
    return Piece->isVectorTy() ? ConstantVector::get(Lanes) : Lanes.front();
  };
  if (!Carrier->isStructTy())
    return TakeLanes(Carrier);
  transform(Carrier->subtypes(), std::back_inserter(Parts), TakeLanes);
  return ConstantStruct::getAnon(Parts);
}

Constant *SPIRV::splitIntoLanes(Constant *C) {
  auto *E = dyn_cast<ConstantExpr>(C);
  if (!E || !isa<FixedVectorType>(C->getType()))
    return C;
  unsigned Count = getLanes(C->getType());
  if (!isa<GEPOperator>(E) && !Instruction::isBinaryOp(E->getOpcode()) &&
      !(E->isCast() && getLanes(E->getOperand(0)->getType()) == Count))
    return nullptr;
  SmallVector<Constant *> Operands;
  SmallVector<Constant *> Lanes;
  for (Value *Operand : E->operand_values())
    if (!Operands.emplace_back(splitIntoLanes(cast<Constant>(Operand))))
      return nullptr;
  for (unsigned Lane : seq(Count)) {
    auto Scalars = to_vector(map_range(Operands, [&](Constant *Operand) {
      return Operand->getType()->isVectorTy() ? getConstantPart(*Operand, Lane)
                                              : Operand;
    }));
    Lanes.push_back(E->getWithOperands(Scalars, C->getType()->getScalarType()));
  }
  return ConstantVector::get(Lanes);
}

bool SPIRV::hasExactLayout(Type *Ty, const Features &Target) {
  return !containsType(Ty, [&](Type *Part) {
    if (Part->isArrayTy())
      return Part->getArrayNumElements() == 0;
    return Part->isVectorTy() ? !hasPlainBits(Part, Target)
                              : Part->isIntegerTy(1);
  });
}

Constant *SPIRV::getConstantPart(const Constant &C, unsigned Index) {
  if (!isa<ConstantInt, ConstantFP>(C) || !C.getType()->isVectorTy() ||
      Index >= getLanes(C.getType()))
    return C.getAggregateElement(Index);
  if (const auto *Number = dyn_cast<ConstantInt>(&C))
    return ConstantInt::get(C.getContext(), Number->getValue());
  return ConstantFP::get(C.getContext(), cast<ConstantFP>(C).getValueAPF());
}
