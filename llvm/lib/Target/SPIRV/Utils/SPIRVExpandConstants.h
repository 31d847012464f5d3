//===- SPIRVExpandConstants.h -----------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVEXPANDCONSTANTS_H
#define LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVEXPANDCONSTANTS_H

#include "llvm/IR/Function.h"

namespace llvm::SPIRV {

/// Puts instructions in place of the constant expressions that \p F uses.
void expandConstantExpressions(Function &F);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVEXPANDCONSTANTS_H
