//===- SPIRVLegalizeSteps.h -------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The passes for the types that the target lacks, or would lay out otherwise.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_LEGALIZE_SPIRVLEGALIZESTEPS_H
#define LLVM_LIB_TARGET_SPIRV_LEGALIZE_SPIRVLEGALIZESTEPS_H

#include "Steps/SPIRVInvariants.h"

namespace llvm::SPIRV {

/// Retypes the variables that SPIR-V would lay out differently.
extern const Step LegalizeVariables;
/// Rewrites the operations on types that the target lacks.
extern const Step LegalizeOperations;
/// Does the same for the shifts and casts that resolving pointers has built.
extern const Step LegalizeAccesses;
/// Shares the numbers that the lowerings have computed twice, and erases those
/// that nothing uses.
extern const Step CleanUp;

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_LEGALIZE_SPIRVLEGALIZESTEPS_H
