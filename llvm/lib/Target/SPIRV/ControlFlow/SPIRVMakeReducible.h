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

/// Gives each cycle of \p F one entry. Returns the variables that it has added.
/// A value may no longer dominate its uses.
SmallVector<AllocaInst *> makeReducible(Function &F);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_CONTROLFLOW_SPIRVMAKEREDUCIBLE_H
