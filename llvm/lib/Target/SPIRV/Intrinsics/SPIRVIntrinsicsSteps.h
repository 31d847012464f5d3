//===- SPIRVIntrinsicsSteps.h -----------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The passes that expand what is one operation in IR, but not in SPIR-V.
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
/// Expands such atomics, divisions and conversions of wide integers, and
/// arithmetic on bfloat.
extern const Step ExpandOperations;

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_INTRINSICS_SPIRVINTRINSICSSTEPS_H
