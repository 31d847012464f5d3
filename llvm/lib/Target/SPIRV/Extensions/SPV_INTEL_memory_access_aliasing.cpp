//===- SPV_INTEL_memory_access_aliasing.cpp -------------------------------===//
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

#include "Extensions/SPV_INTEL_memory_access_aliasing.h"
#include "Select/SPIRVInstructionSelector.h"
#include "llvm/Analysis/ScopedNoAliasAA.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr struct {
  unsigned Kind;
  Word Bit, Decoration;
} AliasLists[] = {
    {LLVMContext::MD_alias_scope, SPIRV::MemoryAccess::AliasScopeINTELMask,
     Decoration::AliasScopeINTEL},
    {LLVMContext::MD_noalias, SPIRV::MemoryAccess::NoAliasINTELMask,
     Decoration::NoAliasINTEL}};

namespace {
/// Declares each domain, scope and list once.
class AliasDeclarations {
public:
  explicit AliasDeclarations(ModuleContext &Ctx)
      : Registry(Ctx.get<GlobalRegistry>()) {}

  Word getList(const MDNode &List);

private:
  Word declare(const MDNode *Node, unsigned Opcode, ArrayRef<Word> Rest);

  GlobalRegistry &Registry;
  DenseMap<std::pair<const MDNode *, unsigned>, Word> Ids;
};
} // namespace

Word AliasDeclarations::declare(const MDNode *Node, unsigned Opcode,
                                ArrayRef<Word> Rest) {
  Word &Id = Ids[{Node, Opcode}];
  if (!Id) {
    SmallVector<Word> Words = {Id = Registry.newIds()};
    append_range(Words, Rest);
    Registry.add(ModuleBuilder::BeforeAnnotations, Opcode, Words);
  }
  return Id;
}

Word AliasDeclarations::getList(const MDNode &List) {
  if (Word Known = Ids.lookup({&List, OpAliasScopeListDeclINTEL}))
    return Known;
  SmallVector<Word> Scopes;
  for (const MDOperand &Operand : List.operands()) {
    const auto *Scope = cast<MDNode>(Operand);
    Word Domain =
        declare(AliasScopeNode(Scope).getDomain(), OpAliasDomainDeclINTEL, {});
    Scopes.push_back(declare(Scope, OpAliasScopeDeclINTEL, Domain));
  }
  return declare(&List, OpAliasScopeListDeclINTEL, Scopes);
}

/// Returns 0 for a list that is null or empty.
static Word getAliasList(FunctionSelector &Selector, const MDNode *List) {
  if (!List || !List->getNumOperands())
    return 0;
  return Selector.getRegistry().getContext().get<AliasDeclarations>().getList(
      *List);
}

static void appendAliasLists(FunctionSelector &Selector, const Instruction &I,
                             Word &Mask, SmallVectorImpl<Operand> &Ops) {
  for (const auto &Each : AliasLists)
    if (Word List = getAliasList(Selector, I.getMetadata(Each.Kind))) {
      Ops.push_back(Operand::global(List));
      Mask |= Each.Bit;
    }
}

static void decorateAliasing(FunctionSelector &Selector, const Instruction &I,
                             unsigned Opcode, Operand Result) {
  if ((Opcode == OpFunctionCall || getInstr(Opcode).IsAtomic) &&
      Selector.getRegistry().getFeatures().hasInstr(OpDecorateId))
    for (const auto &Each : AliasLists)
      if (Word List = getAliasList(Selector, I.getMetadata(Each.Kind)))
        Selector.decorate(Result, {Each.Decoration, List});
}

/// IR has no value that could stand for a list.
static const char *refuseAliasOperands(const InstrInfo &,
                                       const OperandInfo &Info, uint64_t Mask) {
  constexpr Word ListBits = SPIRV::MemoryAccess::AliasScopeINTELMask |
                            SPIRV::MemoryAccess::NoAliasINTELMask;
  if (Info.Kind == MemoryAccessOperand && Mask & ListBits)
    return "have no alias list; use !alias.scope and !noalias";
  return nullptr;
}

static void addAliasHooks(ModuleContext &Ctx) {
  Ctx.Hooks.CheckLiteral.push_back(refuseAliasOperands);
  if (!Ctx.Target.has(Extension::SPV_INTEL_memory_access_aliasing))
    return;
  Ctx.Hooks.AppendMemoryOperands.push_back(appendAliasLists);
  Ctx.Hooks.DecorateFromMetadata.push_back(decorateAliasing);
}

SPIRV_PLUGIN(SPV_INTEL_memory_access_aliasing) = {
    addAliasHooks, {{&DropRepeatedScopes, Phase::AfterBuiltins}}};
