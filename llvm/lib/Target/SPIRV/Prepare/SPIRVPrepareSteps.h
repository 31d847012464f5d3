//===- SPIRVPrepareSteps.h --------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The passes that bring the input into one form, and check its metadata.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_PREPARE_SPIRVPREPARESTEPS_H
#define LLVM_LIB_TARGET_SPIRV_PREPARE_SPIRVPREPARESTEPS_H

#include "Calls/SPIRVInvariants.h"

namespace llvm::SPIRV {

/// Removes invokes, unreachable blocks, and the constant, predicated and
/// convergence control intrinsics.
extern const Step RunLLVMLowerings;
/// Turns annotations into metadata and decorations.
extern const Step LowerAnnotations;
/// Checks the metadata that the backend reads, and leaves every mode and
/// decoration in one form.
extern const Step ResolveMetadata;
/// Removes aliases, calls of kernels, cycles among initializers, and constant
/// expressions in functions.
extern const Step PrepareGlobals;
/// Moves variables from address space 0 to global memory, where that is safe.
extern const Step RelocateGlobals;

/// Turns the annotations behind clang's attributes into function metadata. It
/// also runs before the optimizer, where there is no context.
void lowerSourceAttributes(Module &M);

/// Parts of ResolveMetadata and of PrepareGlobals, in files of their own.
void checkOtherMetadata(ModuleContext &Ctx);
void breakInitializerCycles(Module &M);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_PREPARE_SPIRVPREPARESTEPS_H
