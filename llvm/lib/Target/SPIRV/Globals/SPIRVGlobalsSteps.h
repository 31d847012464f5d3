//===- SPIRVGlobalsSteps.h --------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The passes for what SPIR-V cannot say of a module's symbols.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_GLOBALS_SPIRVGLOBALSSTEPS_H
#define LLVM_LIB_TARGET_SPIRV_GLOBALS_SPIRVGLOBALSSTEPS_H

#include "Steps/SPIRVInvariants.h"

namespace llvm::SPIRV {

/// In a whole program, turns each call through a pointer into a switch.
extern const Step ResolveIndirectCalls;
/// How the name of a function with such a switch starts.
constexpr StringLiteral DispatcherName = "spirv.dispatch";
/// Removes aliases, calls of kernels, and constant expressions in functions.
extern const Step PrepareGlobals;
/// Moves variables from address space 0 to global memory, and built-in ones to
/// Input.
extern const Step RelocateGlobals;
/// Has each kernel fill the local memory that has an initializer.
extern const Step InitializeLocalMemory;
/// Moves the pointers that close a cycle from initializers into code.
extern const Step BreakCycles;

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_GLOBALS_SPIRVGLOBALSSTEPS_H
