//===- SPIRVModuleAnalysis.h - Complete a module ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_MODULE_SPIRVMODULEANALYSIS_H
#define LLVM_LIB_TARGET_SPIRV_MODULE_SPIRVMODULEANALYSIS_H

#include "Steps/SPIRVInvariants.h"

namespace llvm::SPIRV {
class GlobalRegistry;

/// The first instructions of a module: they come before any function.
void beginModule(GlobalRegistry &Registry);

/// Adds what is known only when all functions are there: entry points with
/// their interfaces and modes, unused variables, capabilities and extensions.
extern const Step ModuleAnalysis;

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_MODULE_SPIRVMODULEANALYSIS_H
