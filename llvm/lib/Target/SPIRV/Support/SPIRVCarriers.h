//===- SPIRVCarriers.h - Types that SPIR-V lacks ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A value of a type that the target lacks travels in a carrier: an i13 in an
// i16 with its spare bits clear, an i128 in two i64s, a <7 x float> in a
// <4 x float> and a <3 x float>. Phis, calls and aggregates pass carriers on
// untouched, so only the operations have to be rewritten. They reach the parts
// through casts that select to nothing.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVCARRIERS_H
#define LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVCARRIERS_H

#include "llvm/ADT/SmallVector.h"

namespace llvm {
class Constant;
class FixedVectorType;
class Instruction;
class Type;
class Value;

namespace SPIRV {
class Features;
struct Shortfall;

/// Larger types are refused, since their code grows with them.
constexpr unsigned MaxVectorLength = 4096;
constexpr unsigned MaxIntegerWidth = 4096;

/// Whether core SPIR-V has vectors of this length in the target's environment.
bool isCoreLength(unsigned Lanes, const Features &Target);

unsigned getWidestCoreLength(const Features &Target);
/// Whether \p Ty is a vector of another length.
bool isLongVector(const Type *Ty, const Features &Target);
/// Whether SPIR-V has vectors of \p Ty or of its carrier.
bool canBeElement(const Type *Ty, const Features &Target);

/// Whether \p Ty is a vector that travels in pieces.
bool isSplit(const Type *Ty, const Features &Target);
/// Whether \p Ty is an integer that travels in limbs.
bool isWide(const Type *Ty, const Features &Target);
/// Whether \p Ty is an i8 or an i16 that travels in a word.
bool isEmulatedNarrow(const Type *Ty, const Features &Target);
/// Whether \p Ty has a carrier; cheaper than building that.
bool isCarried(const Type *Ty, const Features &Target);
/// Whether the target has an instruction for the freeze \p I. That would set
/// the spare bits of a carrier too.
bool isFrozenByTarget(const Instruction &I, const Features &Target);
/// Whether each bit of \p Ty is in its place in the carrier, with none to
/// spare.
bool hasPlainBits(const Type *Ty, const Features &Target);
/// Whether \p I or an operand has a type that the registry will refuse for its
/// size.
bool involvesOversizedType(const Instruction &I);

struct PieceInfo {
  unsigned Index, First, Lanes;
};
/// Returns the piece of the vector \p Ty that holds \p Lane.
PieceInfo findPiece(const Type *Ty, unsigned Lane, const Features &Target);

/// Splits \p Ty into the widest vectors that core SPIR-V has, and scalars.
SmallVector<Type *> getPieces(FixedVectorType *Ty, const Features &Target);

/// Returns null if the target has \p Ty. A carrier may need a carrier itself.
Type *getCarrier(Type *Ty, const Features &Target);
/// Returns \p C as a constant of its carrier.
Constant *getCarried(Constant *C, const Features &Target);
/// Returns a vector in place of an expression on vectors, or null if that does
/// not work lane by lane. Any other constant is returned as it is.
Constant *splitIntoLanes(Constant *C);

/// What would spare \p Ty its carrier.
Shortfall findTypeShortfall(const Type *Ty, const Features &Target);

/// Whether memory of type \p Ty has the same layout in SPIR-V as in LLVM.
bool hasExactLayout(Type *Ty, const Features &Target);

/// Like getAggregateElement, which in LLVM 19 does not know that a ConstantInt
/// or a ConstantFP may be a whole vector.
Constant *getConstantPart(const Constant &C, unsigned Index);

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVCARRIERS_H
