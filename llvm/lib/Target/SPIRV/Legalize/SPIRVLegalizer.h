//===- SPIRVLegalizer.h - Rewrites operations on carried types --*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each rule takes one step, and the pass visits what the rule has built: a
// <7 x i13> is first cut into pieces, and then the pieces are widened.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_LEGALIZE_SPIRVLEGALIZER_H
#define LLVM_LIB_TARGET_SPIRV_LEGALIZE_SPIRVLEGALIZER_H

#include "Calls/SPIRVInstructionCall.h"
#include "Support/SPIRVCarriers.h"

namespace llvm::SPIRV {

/// Puts carriers together, and finds their members again in constant time.
class CarrierBuilder : public BuiltinBuilder {
public:
  using BuiltinBuilder::BuiltinBuilder;

  /// Returns a value of type \p Ty whose carrier has \p Members.
  Value *createCarried(Type *Ty, ArrayRef<Value *> Members);
  Value *getMember(Value *V, unsigned Index);
  Value *setMember(Value *V, unsigned Index, Value *Member);
  unsigned getLimbBits() const { return Target.getLimbBits(); }
  IntegerType *getLimbTy() { return getIntNTy(getLimbBits()); }
  ConstantInt *getLimb(uint64_t Number) {
    return getIntN(getLimbBits(), Number);
  }
  /// Fails if \p Ty has too many members to be handled one by one.
  bool maySplit(Type *Ty);

private:
  Value *getCarrierValue(Value *V);
  uint64_t countMembers(Type *Ty, unsigned Depth);

  /// For each carrier, the insertvalue of each member.
  DenseMap<Value *, SmallVector<Value *, 0>> Insertions;
  DenseMap<Type *, uint64_t> MemberCounts;
};

// SPIRVVectorPieces.cpp
using PieceMaker = function_ref<Value *(unsigned FirstLane, Type *Piece)>;
/// Builds a value of type \p Ty from each piece of its carrier, if it has any.
Value *buildFromPieces(CarrierBuilder &B, Type *Ty, PieceMaker Make);
/// The same from pieces that core SPIR-V has, whether or not \p Ty is carried.
Value *buildFromCorePieces(CarrierBuilder &B, Type *Ty, PieceMaker Make);
Value *buildFromLanes(CarrierBuilder &B, Type *Ty,
                      function_ref<Value *(unsigned)> MakeLane);
/// Returns lanes of \p V, as a scalar if \p Shape is one. A scalar stands for
/// all of its lanes.
Value *takeLanes(CarrierBuilder &B, Value *V, unsigned First, Type *Shape);
Value *takeLane(CarrierBuilder &B, Value *V, unsigned Lane);
/// Like a shufflevector whose result is one piece.
Value *gatherLanes(CarrierBuilder &B, ArrayRef<Value *> Sources,
                   ArrayRef<int> Mask, Type *Piece);

// SPIRVLegalizeBitcasts.cpp
/// An integer no wider than a limb, and the position of its lowest bit in a
/// value.
struct BitGroup {
  Value *Bits;
  unsigned First;
};
/// Returns the group that holds a bit, or one without Bits past the end.
using BitFinder = function_ref<BitGroup(unsigned Bit)>;
BitGroup findBit(CarrierBuilder &B, Value *V, unsigned Bit);
/// Builds a number or a vector from the bits that start at \p First.
Value *buildFromBits(CarrierBuilder &B, Type *Ty, unsigned First,
                     BitFinder Find);

/// The rules. Each returns what replaces \p I, or null if it does not apply.
Value *legalizeAccess(CarrierBuilder &B, Instruction &I);
Value *legalizeBitcast(CarrierBuilder &B, Instruction &I);
Value *legalizeVector(CarrierBuilder &B, Instruction &I);
Value *legalizeWideInteger(CarrierBuilder &B, Instruction &I);
Value *legalizeNarrowInteger(CarrierBuilder &B, Instruction &I);

/// Clears the spare bits of the narrow integers that a kernel is given.
void maskNarrowArguments(CarrierBuilder &B, Function &Kernel);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_LEGALIZE_SPIRVLEGALIZER_H
