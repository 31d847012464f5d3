//===- MoveAccesses.h -------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef TOOLS_CLANG_HLSL_MOVEACCESSES_H
#define TOOLS_CLANG_HLSL_MOVEACCESSES_H

#include "Layout.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

namespace clang::spirv {

/// Memory that the IR accesses at other offsets than the host's.
struct MovedMemory {
  const Layout *Contents;
  /// Where the accesses go instead.
  llvm::Value *Start;
};

/// The keys point to the start of such memory.
using MovedMemories = llvm::MapVector<llvm::Value *, MovedMemory>;

/// Returns the address of an element of an array, whose length is \p Count, or
/// the host's choice if that is 0.
llvm::Value *createStep(llvm::IRBuilderBase &B, llvm::Value *Array,
                        llvm::Value *Index, uint64_t Stride, uint64_t Count);

/// Inlines the calls that pass or return a pointer which comes from one that
/// \p IsMoved. Returns false after an error.
bool inlineUsers(llvm::Module &M,
                 llvm::function_ref<bool(const llvm::Value &)> IsMoved);
/// Gives each access the host's offset. Needs inlineUsers. Returns false after
/// an error. Otherwise the keys of \p Memories have no use left.
bool moveAccesses(llvm::Module &M, const MovedMemories &Memories);

} // namespace clang::spirv

#endif // TOOLS_CLANG_HLSL_MOVEACCESSES_H
