//===- SPIRVMemoryModel.cpp - Scopes and orders ---------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVMemoryModel.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr std::pair<StringLiteral, Word> SyncScopes[] = {
    {"singlethread", Scope::Invocation},
    {"work_item", Scope::Invocation},
    {"subgroup", Scope::Subgroup},
    {"sub_group", Scope::Subgroup},
    {"workgroup", Scope::Workgroup},
    {"device", Scope::Device},
    {"agent", Scope::Device},
    {"all_svm_devices", Scope::CrossDevice}};

static constexpr std::pair<AtomicOrdering, Word> Orders[] = {
    {AtomicOrdering::Acquire, MemorySemantics::Acquire},
    {AtomicOrdering::Release, MemorySemantics::Release},
    {AtomicOrdering::AcquireRelease, MemorySemantics::AcquireRelease},
    {AtomicOrdering::SequentiallyConsistent,
     MemorySemantics::SequentiallyConsistent}};

Word SPIRV::getScopeFor(StringRef SyncScope, const Environment &Env) {
  for (auto [Name, Value] : SyncScopes)
    if (Name == SyncScope)
      return Value;
  return Env.DefaultScope;
}

StringRef SPIRV::getSyncScopeFor(uint64_t Scope) {
  for (auto [Name, Value] : SyncScopes)
    if (Value == Scope)
      return Name;
  return "";
}

Word SPIRV::getSemanticsFor(AtomicOrdering Ordering, const Environment &Env) {
  for (auto [InIR, Order] : Orders)
    if (InIR == Ordering)
      return Order | Env.OrderedMemory;
  return MemorySemantics::None;
}

AtomicOrdering SPIRV::getOrderingFor(Word Semantics) {
  for (auto [InIR, Order] : Orders)
    if (Semantics & Order)
      return InIR;
  return AtomicOrdering::Monotonic;
}

static Word keepHalf(Word Semantics, Word Kept, Word Dropped) {
  if (Semantics & MemorySemantics::AcquireRelease)
    Semantics |= Kept;
  return Semantics & ~(Dropped | MemorySemantics::AcquireRelease);
}

Word SPIRV::restrictToLoad(Word Semantics) {
  return keepHalf(Semantics, MemorySemantics::Acquire,
                  MemorySemantics::Release);
}

Word SPIRV::restrictToStore(Word Semantics) {
  return keepHalf(Semantics, MemorySemantics::Release,
                  MemorySemantics::Acquire);
}

Word SPIRV::getScopeInShader(Word Given) {
  if (Given == Scope::CrossDevice)
    return Scope::Device;
  return Given == Scope::Invocation ? Word(Scope::Subgroup) : Given;
}

Word SPIRV::getSemanticsInShader(Word Given, bool Acquires, bool Releases,
                                 bool IsExplicit) {
  using namespace MemorySemantics;
  Word Memories = Given & (UniformMemory | WorkgroupMemory | ImageMemory);
  if (Given & CrossWorkgroupMemory)
    Memories |= UniformMemory;
  Acquires &= (Given & OrderBits & ~Release) != 0;
  Releases &= (Given & OrderBits & ~Acquire) != 0;
  if (!Memories || (!Acquires && !Releases))
    return None;
  if (IsExplicit)
    Memories |=
        (Acquires ? MakeVisible : None) | (Releases ? MakeAvailable : None);
  if (Acquires && Releases)
    return Memories | AcquireRelease;
  return Memories | (Acquires ? Acquire : Release);
}
