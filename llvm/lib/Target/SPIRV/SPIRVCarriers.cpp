//===- SPIRVCarriers.cpp - Types that SPIR-V lacks ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SPIRVCarriers.h"
#include "SPIRVFeatures.h"
#include "SPIRVTypes.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::SPIRV;

bool SPIRV::isCoreLength(unsigned Lanes, const Features &Target) {
  return (Lanes >= 2 && Lanes <= 4) ||
         ((Lanes == 8 || Lanes == 16) && Target.getEnvironment() == OpenCLEnv);
}

static Type *getIntegerCarrier(IntegerType *Ty, const Features &Target) {
  unsigned Width = Ty->getBitWidth();
  if (Width == 1 || (Width >= 8 && Width <= 64 && isPowerOf2_32(Width)) ||
      Target.has(Extension::SPV_INTEL_arbitrary_precision_integers))
    return nullptr;
  if (Width > 64)
    return ArrayType::get(Type::getInt64Ty(Ty->getContext()),
                          divideCeil(Width, 64));
  return Type::getIntNTy(Ty->getContext(),
                         std::max<unsigned>(8, PowerOf2Ceil(Width)));
}

static bool canBeElement(Type *Ty, const Features &Target) {
  Type *Carrier = getCarrier(Ty, Target);
  return !Ty->isPointerTy() && !(Carrier && Carrier->isArrayTy());
}

SmallVector<Type *> SPIRV::getPieces(FixedVectorType *Ty,
                                     const Features &Target) {
  Type *Element = Ty->getElementType();
  unsigned Widest = canBeElement(Element, Target) ? 16 : 1;
  SmallVector<Type *> Pieces;
  for (unsigned Left = Ty->getNumElements(); Left;) {
    unsigned Lanes = std::min(Left, Widest);
    while (Lanes > 1 && !isCoreLength(Lanes, Target))
      --Lanes;
    Pieces.push_back(Lanes == 1 ? Element
                                : FixedVectorType::get(Element, Lanes));
    Left -= Lanes;
  }
  return Pieces;
}

Type *SPIRV::getCarrier(Type *Ty, const Features &Target) {
  if (auto *Integer = dyn_cast<IntegerType>(Ty))
    return getIntegerCarrier(Integer, Target);
  auto *Vector = dyn_cast<FixedVectorType>(Ty);
  if (!Vector)
    return nullptr;

  if (isCoreLength(Vector->getNumElements(), Target) &&
      canBeElement(Vector->getElementType(), Target)) {
    Type *Element = getCarrier(Vector->getElementType(), Target);
    return Element ? withLanesOf(Element, Ty) : nullptr;
  }
  SmallVector<Type *> Pieces = getPieces(Vector, Target);
  return Pieces.size() == 1 ? Pieces.front()
                            : StructType::get(Ty->getContext(), Pieces);
}

Constant *SPIRV::getCarried(Constant *C, const Features &Target) {
  Type *Carrier = getCarrier(C->getType(), Target);
  // Even an undefined value has to keep its spare bits clear.
  if (C->isNullValue() || isa<UndefValue>(C))
    return Constant::getNullValue(Carrier);

  SmallVector<Constant *> Parts;
  if (auto *Integer = dyn_cast<ConstantInt>(C)) {
    if (Carrier->isIntegerTy())
      return ConstantInt::get(Carrier, Integer->getZExtValue());
    for (uint64_t Part : ArrayRef(Integer->getValue().getRawData(),
                                  Integer->getValue().getNumWords()))
      Parts.push_back(ConstantInt::get(Carrier->getArrayElementType(), Part));
    return ConstantArray::get(cast<ArrayType>(Carrier), Parts);
  }
  if (isa<ConstantExpr>(C))
    return nullptr;

  unsigned Next = 0;
  auto TakeLanes = [&](Type *Piece) {
    SmallVector<Constant *> Lanes;
    while (Lanes.size() < getLanes(Piece)) {
      Constant *Lane = C->getAggregateElement(Next++);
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

bool SPIRV::hasExactLayout(Type *Ty, const Features &Target) {
  if (Ty->isArrayTy() && Ty->getArrayNumElements() == 0)
    return false;
  if (Ty->isAggregateType())
    return all_of(Ty->subtypes(),
                  [&](Type *Member) { return hasExactLayout(Member, Target); });
  // SPIR-V gives a bool no size, and LLVM packs the lanes of a vector.
  return !Ty->isIntOrIntVectorTy(1) &&
         !(Ty->isVectorTy() && getCarrier(Ty, Target));
}
