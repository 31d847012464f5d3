//===- SPIRVPrepareGlobals.h ------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The parts of the pass that leaves only such symbols as SPIR-V has.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_GLOBALS_SPIRVPREPAREGLOBALS_H
#define LLVM_LIB_TARGET_SPIRV_GLOBALS_SPIRVPREPAREGLOBALS_H

#include "Support/SPIRVContext.h"

namespace llvm::SPIRV {

/// Also removes the llvm.* variables, and the bodies that are only for
/// inlining.
void removeAliasesAndLists(ModuleContext &Ctx);
/// Gives the callers of \p Kernel a copy of it.
void separateEntryPoint(Function &Kernel, ModuleContext &Ctx);
/// Makes the address of \p F fit for an indirect call, or drops a needless one.
void prepareFunctionAddress(Function &F, const Features &Target);
/// Warns of what the environment forbids, and some drivers take.
void checkPortability(ModuleContext &Ctx);
/// Refuses a constant that is too deep or too large to walk. Returns the
/// functions that use constant expressions or aggregates.
SmallVector<Function *> checkConstants(ModuleContext &Ctx);

/// The optimizer would delete a call of a kernel as a function. So before it
/// runs, such a call gets a function to call.
void matchKernelConventions(Module &M);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_GLOBALS_SPIRVPREPAREGLOBALS_H
