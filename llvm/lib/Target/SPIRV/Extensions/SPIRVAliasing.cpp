//===- SPIRVAliasing.cpp - Alias scopes -----------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The lists of !alias.scope and !noalias become memory operands, or decorations
// where an instruction has none.
//
//===----------------------------------------------------------------------===//

#include "SPIRVInstructionSelector.h"
#include "llvm/Analysis/ScopedNoAliasAA.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr struct {
  unsigned Kind;
  Word Bit, Decoration;
} AliasLists[] = {{LLVMContext::MD_alias_scope,
                   MemoryAccess::AliasScopeINTELMask,
                   Decoration::AliasScopeINTEL},
                  {LLVMContext::MD_noalias, MemoryAccess::NoAliasINTELMask,
                   Decoration::NoAliasINTEL}};

Word GlobalRegistry::getAliasList(const MDNode *List) {
  if (!List || !List->getNumOperands())
    return 0;
  auto Declare = [&](const MDNode *Node, unsigned Opcode, ArrayRef<Word> Rest) {
    Word &Id = AliasDeclarations[{Node, Opcode}];
    if (!Id) {
      SmallVector<Word> Words = {Id = newIds()};
      append_range(Words, Rest);
      add(Aliases, Opcode, Words);
    }
    return Id;
  };
  if (Word Known = AliasDeclarations.lookup({List, OpAliasScopeListDeclINTEL}))
    return Known;
  SmallVector<Word> Scopes;
  for (const MDOperand &Operand : List->operands()) {
    const auto *Scope = cast<MDNode>(Operand);
    Word Domain =
        Declare(AliasScopeNode(Scope).getDomain(), OpAliasDomainDeclINTEL, {});
    Scopes.push_back(Declare(Scope, OpAliasScopeDeclINTEL, Domain));
  }
  return Declare(List, OpAliasScopeListDeclINTEL, Scopes);
}

Word FunctionSelector::appendAliasLists(Operands &Ops, const Instruction &I) {
  Word Mask = 0;
  if (Target.has(Extension::SPV_INTEL_memory_access_aliasing))
    for (const auto &Each : AliasLists)
      if (Word List = Registry.getAliasList(I.getMetadata(Each.Kind))) {
        Ops.push_back(Operand::global(List));
        Mask |= Each.Bit;
      }
  return Mask;
}

void FunctionSelector::decorateAliasing(const Instruction &I, unsigned Opcode,
                                        Register Result) {
  if (Target.has(Extension::SPV_INTEL_memory_access_aliasing) &&
      (Opcode == OpFunctionCall ||
       getInstr(Opcode).Name.starts_with("Atomic")) &&
      Target.hasInstr(OpDecorateId))
    for (const auto &Each : AliasLists)
      if (Word List = Registry.getAliasList(I.getMetadata(Each.Kind)))
        decorate(Result, {Each.Decoration, List});
}
