//===- SPIRVExpandIntrinsics.h ----------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_INTRINSICS_SPIRVEXPANDINTRINSICS_H
#define LLVM_LIB_TARGET_SPIRV_INTRINSICS_SPIRVEXPANDINTRINSICS_H

#include "Spec/SPIRVTables.h"
#include "llvm/ADT/FloatingPointMode.h"
#include "llvm/ADT/STLFunctionalExtras.h"

#include "llvm/IR/Intrinsics.h"

namespace llvm {
class Instruction;
class IntrinsicInst;
class MemIntrinsic;
class Value;

namespace SPIRV {
class BuiltinBuilder;
class Features;
class ModuleContext;

/// Such a call is left for the selector to refuse.
bool hasSenselessTypes(const IntrinsicInst &I);

/// Each builds what computes \p I, or returns null if \p I is not of its kind.
/// The result may use intrinsics that need expanding in turn.
Value *expandIntegerIntrinsic(IntrinsicInst &I, BuiltinBuilder &B);
Value *expandFloatIntrinsic(IntrinsicInst &I, BuiltinBuilder &B);
Value *expandVectorIntrinsic(IntrinsicInst &I, BuiltinBuilder &B);
/// For those that LLVM 19 does not have.
Value *expandNewerIntrinsic(IntrinsicInst &I, BuiltinBuilder &B);

/// Returns null if \p I is a copy that can be selected as it is.
Value *expandMemoryIntrinsic(MemIntrinsic &I, BuiltinBuilder &B);

/// Returns the FPRoundingMode, if SPIR-V has one for \p Mode.
std::optional<Word> findRoundingMode(RoundingMode Mode);

/// Like minnum and maxnum, but -0 is below +0.
Value *expandWithSignedZeros(IntrinsicInst &I, BuiltinBuilder &B,
                             bool IsMinimum);
/// Adds the lanes of the second argument to those of the first, part by part.
Value *expandPartialSum(IntrinsicInst &I, BuiltinBuilder &B);
/// Updates the bucket of each lane that is on. Without an \p Update, it adds.
Value *expandHistogram(IntrinsicInst &I, BuiltinBuilder &B,
                       Intrinsic::ID Update = Intrinsic::not_intrinsic);
/// The offset counts from the front, or if it is negative from the back.
Value *expandSplice(IntrinsicInst &I, BuiltinBuilder &B, int64_t Offset);

/// Whether \p I is an atomic, or a call of one, on integers that are too narrow
/// for the target's atomics.
bool isNarrowAtomic(const Instruction &I, const Features &Target);
Value *expandNarrowAtomic(Instruction &I, BuiltinBuilder &B);

/// Shifts \p V right until it fits \p Count bits. The lowest is set if any bit
/// was lost, so rounding the result is like rounding \p V: 0b101001 becomes
/// 0b1011 in four bits, with a \p Shift of 2.
Value *keepHighBits(BuiltinBuilder &B, Value *V, unsigned Count, Value *&Shift);

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_INTRINSICS_SPIRVEXPANDINTRINSICS_H
