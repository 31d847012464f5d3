//===- SPIRVIntrinsicsSteps.h -----------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The rules that expand what is one operation in IR, but not in SPIR-V.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_INTRINSICS_SPIRVINTRINSICSSTEPS_H
#define LLVM_LIB_TARGET_SPIRV_INTRINSICS_SPIRVINTRINSICSSTEPS_H

#include "Steps/SPIRVInvariants.h"

namespace llvm::SPIRV {

/// Turns constrained intrinsics into operations with a rounding mode.
extern const Step LowerRounding;
/// Expands the intrinsics that are not one instruction.
extern const Step LowerIntrinsics;
/// Does the atomics that SPIR-V lacks by those that it has.
extern const Step ExpandAtomics;
/// Keeps poison from a freeze, and a speculated lane within its vector.
extern const Step GuardPoison;
/// Expands the divisions and conversions of integers that travel in limbs.
extern const Step ExpandWideIntegers;
/// Does in floats or in bits what the target lacks for bfloat.
extern const Step ExpandBFloat;

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_INTRINSICS_SPIRVINTRINSICSSTEPS_H
