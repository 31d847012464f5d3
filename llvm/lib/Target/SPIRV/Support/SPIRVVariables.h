//===- SPIRVVariables.h - Remake a variable ---------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The type and the address space of a global variable are fixed when it is
// made, so a pass that changes one makes another variable.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVVARIABLES_H
#define LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVVARIABLES_H

#include "llvm/IR/GlobalVariable.h"

namespace llvm::SPIRV {

/// Returns a variable with the name and the properties of \p Old, but with no
/// initializer and no use.
GlobalVariable &createSuccessor(GlobalVariable &Old, Type *Ty,
                                unsigned AddressSpace);

/// Replaces and erases \p Old. Of \p Contents only the type counts, unless
/// \p Old has a defined initializer.
GlobalVariable &replaceContents(GlobalVariable &Old, Constant *Contents);

/// Returns the functions that may reach \p Variable, by themselves or by any
/// function that they call.
SmallVector<const Function *>
findUsingFunctions(const GlobalVariable &Variable);
inline bool isUsedBy(const GlobalVariable &Variable, const Function &Entry) {
  return is_contained(findUsingFunctions(Variable), &Entry);
}

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVVARIABLES_H
