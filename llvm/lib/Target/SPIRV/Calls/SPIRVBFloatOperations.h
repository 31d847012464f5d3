//===- SPIRVBFloatOperations.h ----------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Tells the operations that compute with a bfloat from those that only move it.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_CALLS_SPIRVBFLOATOPERATIONS_H
#define LLVM_LIB_TARGET_SPIRV_CALLS_SPIRVBFLOATOPERATIONS_H

#include "Support/SPIRVFeatures.h"
#include "llvm/IR/Instruction.h"

namespace llvm::SPIRV {

/// Whether \p V is a bfloat or a vector of them.
bool isBFloat(const Value *V);
bool involvesBFloat(const Instruction &I);

/// The instruction that a conversion or a call becomes, or null.
const InstrInfo *findInstrFor(const Instruction &I, const Features &Target);
/// Whether the instruction reads its operands as numbers, or only moves them.
bool computesWithFloats(const InstrInfo &Instr);

/// Whether \p I is what Ability::BFloatArithmetic is needed for.
bool isBFloatArithmetic(const Instruction &I, const Features &Target);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_CALLS_SPIRVBFLOATOPERATIONS_H
