//===- SPIRVMemoryModel.h - Scopes and orders -------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// How the scopes and orders of IR and of SPIR-V correspond.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVMEMORYMODEL_H
#define LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVMEMORYMODEL_H

#include "Spec/SPIRVTables.h"
#include "llvm/Support/AtomicOrdering.h"

namespace llvm::SPIRV {

/// The bits of memory semantics that give the order. The others name memories.
constexpr Word OrderBits = MemorySemantics::Acquire | MemorySemantics::Release |
                           MemorySemantics::AcquireRelease |
                           MemorySemantics::SequentiallyConsistent;

Word getScopeFor(StringRef SyncScope, const Environment &Env);
StringRef getSyncScopeFor(uint64_t Scope);
/// Only a fence may have the scope of one work-item.
inline Word widenForAtomic(Word Given) {
  return Given == Scope::Invocation ? Word(Scope::Workgroup) : Given;
}

/// IR orders all memory, and SPIR-V only what the semantics name.
Word getSemanticsFor(AtomicOrdering Ordering, const Environment &Env);
AtomicOrdering getOrderingFor(Word Semantics);
/// Takes the half of the order away that means nothing for the access.
Word restrictToLoad(Word Semantics);
Word restrictToStore(Word Semantics);

/// Vulkan orders nothing beyond a device, and nothing for one invocation.
Word getScopeInShader(Word Given);
/// Vulkan has no sequential consistency, and wants an order and memories both
/// or neither. The two bools say which halves of an order the instruction may
/// have. \p IsExplicit is for the memory model Vulkan.
Word getSemanticsInShader(Word Given, bool Acquires, bool Releases,
                          bool IsExplicit);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVMEMORYMODEL_H
