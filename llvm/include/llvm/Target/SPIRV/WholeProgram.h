//===- WholeProgram.h -------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Nothing will link against a whole program. So only what a host can ask for by
// name has to stay visible, and only what that reaches has to be compiled.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TARGET_SPIRV_WHOLEPROGRAM_H
#define LLVM_TARGET_SPIRV_WHOLEPROGRAM_H

#include "llvm/Support/Error.h"

namespace llvm {
class Function;
class GlobalValue;
class Module;

namespace SPIRV {

/// Whether --spirv-whole-program has been given.
bool isWholeProgramRequested();

/// Makes everything else internal, and erases what is not reached. Of a module
/// that is read lazily, it reads only the functions that are.
Error reduceToWholeProgram(Module &M);

/// Whether the backend or a driver gives the declaration \p F its meaning.
bool needsNoDefinition(const Function &F);
/// Whether \p Symbol is of C's runtime, and the backend will define it.
bool isSuppliedByBackend(const GlobalValue &Symbol);

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_TARGET_SPIRV_WHOLEPROGRAM_H
