//===- SPIRVCheckStructure.h ------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_CONTROLFLOW_SPIRVCHECKSTRUCTURE_H
#define LLVM_LIB_TARGET_SPIRV_CONTROLFLOW_SPIRVCHECKSTRUCTURE_H

#include "llvm/IR/Instructions.h"

namespace llvm::SPIRV {

/// Whether \p F has branches, and no terminator that the selector will refuse.
bool needsStructure(const Function &F);
/// Returns the OpSelectionMerge or OpLoopMerge that makes \p Block a header.
CallInst *findMerge(BasicBlock &Block);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_CONTROLFLOW_SPIRVCHECKSTRUCTURE_H
