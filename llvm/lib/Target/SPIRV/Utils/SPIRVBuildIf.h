//===- SPIRVBuildIf.h -------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Builds a row of conditional steps in place of one instruction. The block is
// split once for the whole row, where SplitBlockAndInsertIfThen would move the
// rest of it for each step.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVBUILDIF_H
#define LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVBUILDIF_H

#include "llvm/IR/IRBuilder.h"

namespace llvm::SPIRV {

/// Opens the block at the builder's position, so that \p Build may call
/// buildIf. Within another such row, the block is open already.
void buildWithBranches(IRBuilderBase &B, function_ref<void()> Build);
/// Runs the code of \p Build only under \p Condition. \p Otherwise is null if
/// no result is wanted.
Value *buildIf(IRBuilderBase &B, Value *Condition, Value *Otherwise,
               function_ref<Value *()> Build);

/// Builds a loop at the builder's position, in which \p Build is given each
/// index from 0 up to \p Count.
void buildLoop(IRBuilderBase &B, Value *Count,
               function_ref<void(Value *)> Build);

/// Builds a loop that runs at least once. \p Build is given \p First, or what
/// it has passed on. It returns whether the loop is done, and what to pass on.
void buildRepeat(IRBuilderBase &B, Value *First,
                 function_ref<std::pair<Value *, Value *>(Value *)> Build);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVBUILDIF_H
