//===- SPIRVValues.h --------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Two of LLVM's utilities, in forms whose time is linear in a long function.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVVALUES_H
#define LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVVALUES_H

#include "llvm/IR/Instructions.h"

namespace llvm {
class DominatorTree;

namespace SPIRV {

/// With more blocks, a walk over all of them for each variable takes too long.
constexpr unsigned MaxBlocksOfShortFunction = 256;

/// Replaces variables by values. They are only loaded and stored as a whole.
void promoteToValues(ArrayRef<AllocaInst *> Variables, DominatorTree &Tree);

/// Erases each removable instruction that only such ones use, even in a cycle.
void eraseUnused(Function &F, function_ref<bool(Instruction &)> IsRemovable);

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVVALUES_H
