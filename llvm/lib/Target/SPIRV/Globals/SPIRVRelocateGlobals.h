//===- SPIRVRelocateGlobals.h -----------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The parts of the pass that moves variables to where SPIR-V has them.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_GLOBALS_SPIRVRELOCATEGLOBALS_H
#define LLVM_LIB_TARGET_SPIRV_GLOBALS_SPIRVRELOCATEGLOBALS_H

#include "Support/SPIRVContext.h"

namespace llvm::SPIRV {

/// Moves built-in variables into the class Input.
void moveBuiltInVariables(Module &M);
/// Moves the strings that printf is given into constant memory.
void movePrintedStrings(Module &M);
/// Makes the pointers of address space 0 generic.
void widenPointers(ModuleContext &Ctx);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_GLOBALS_SPIRVRELOCATEGLOBALS_H
