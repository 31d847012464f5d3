//===- SPIRVLegalizer.h -----------------------------------------*- C++ -*-===//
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

#ifndef LLVM_LIB_TARGET_SPIRV_SPIRVLEGALIZER_H
#define LLVM_LIB_TARGET_SPIRV_SPIRVLEGALIZER_H

#include "SPIRVBuiltinCalls.h"
#include "SPIRVCarriers.h"

namespace llvm::SPIRV {

/// Whether \p Ty is a vector that travels in pieces.
bool isSplit(Type *Ty, const Features &Target);

/// Whether \p Ty is an integer that travels in limbs.
bool isWide(Type *Ty, const Features &Target);

using PieceMaker = function_ref<Value *(unsigned FirstLane, Type *Piece)>;
/// Builds a value of type \p Ty from each of its pieces.
Value *buildFromPieces(BuiltinBuilder &B, Type *Ty, PieceMaker Make);
/// Returns \p Count lanes of \p V, as a scalar if that is 1.
Value *takeLanes(BuiltinBuilder &B, Value *V, unsigned First, unsigned Count);

/// The rules. Each returns what replaces \p I, or null if it does not apply.
Value *legalizeVector(BuiltinBuilder &B, Instruction &I);
Value *legalizeWideInteger(BuiltinBuilder &B, Instruction &I);
Value *legalizeNarrowInteger(BuiltinBuilder &B, Instruction &I);

/// Applies \p Rule to each instruction, and to those that it builds.
void rewriteInstructions(
    Module &M, const Features &Target,
    function_ref<Value *(BuiltinBuilder &, Instruction &)> Rule);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_SPIRVLEGALIZER_H
