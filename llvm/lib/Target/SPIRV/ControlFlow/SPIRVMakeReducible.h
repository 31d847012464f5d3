//===- SPIRVMakeReducible.h -------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_CONTROLFLOW_SPIRVMAKEREDUCIBLE_H
#define LLVM_LIB_TARGET_SPIRV_CONTROLFLOW_SPIRVMAKEREDUCIBLE_H

#include "llvm/IR/Instructions.h"

namespace llvm::SPIRV {

/// Gives each cycle of \p F, which has no phis, one entry. Returns the variable
/// that it has added, if any. A value may no longer dominate its uses.
AllocaInst *makeReducible(Function &F);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_CONTROLFLOW_SPIRVMAKEREDUCIBLE_H
