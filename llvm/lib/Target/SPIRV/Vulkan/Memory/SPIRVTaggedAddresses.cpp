//===- SPIRVTaggedAddresses.cpp -------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Vulkan/Memory/SPIRVTaggedAddresses.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr unsigned ObjectShift = 32;
static constexpr Word ObjectTag = 1U << ObjectNumberBits;
static constexpr Word OffsetBias = 1U << 31;

/// Returns the number of the object that \p Bits point into, or 0.
static Value *findObjectNumber(IRBuilderBase &B, Value *Bits) {
  Value *High = B.CreateTrunc(B.CreateLShr(Bits, ObjectShift), B.getInt32Ty());
  Value *Number = B.CreateSub(High, B.getInt32(ObjectTag));
  return B.CreateSelect(B.CreateICmpULT(Number, B.getInt32(ObjectTag)), Number,
                        B.getInt32(0));
}

Value *TaggedAddresses::toNumber(IRBuilderBase &B, ArrayRef<NumberedObject>,
                                 const PointerLocation &Place) {
  Value *High = B.CreateShl(
      B.CreateZExt(B.CreateOr(Place.Which, ObjectTag), B.getInt64Ty()),
      ObjectShift);
  return B.CreateSelect(
      B.CreateIsNull(Place.Which), Place.Offset,
      B.CreateAdd(B.CreateOr(High, OffsetBias), Place.Offset));
}

PointerLocation TaggedAddresses::fromNumber(IRBuilderBase &B,
                                            ArrayRef<NumberedObject>,
                                            Value *Number) {
  Value *Which = findObjectNumber(B, Number);
  Value *Within =
      B.CreateSExt(B.CreateSub(B.CreateTrunc(Number, B.getInt32Ty()),
                               B.getInt32(OffsetBias)),
                   Number->getType());
  return {Which, B.getInt32(0),
          B.CreateSelect(B.CreateIsNull(Which), Number, Within)};
}

Value *TaggedAddresses::pointsInto(IRBuilderBase &B, Value *Number,
                                   unsigned Space) {
  Value *Which = findObjectNumber(B, Number);
  Value *IsAddress = B.CreateIsNull(Which);
  Value *OfObject = B.CreateAnd(Which, maskTrailingOnes<Word>(NamedSpaceBits));
  return B.CreateICmpEQ(
      B.CreateSelect(IsAddress, B.getInt32(GlobalSpace), OfObject),
      B.getInt32(Space));
}
