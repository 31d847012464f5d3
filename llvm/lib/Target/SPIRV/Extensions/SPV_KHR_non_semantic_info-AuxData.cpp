//===- SPV_KHR_non_semantic_info-AuxData.cpp ------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The Khronos Translator can keep the attributes and the metadata of functions
// and variables in instructions without meaning, and its reader restores them.
// They are noted before the passes change them, and written last.
//
//===----------------------------------------------------------------------===//

#include "Extensions/SPV_KHR_non_semantic_info.h"
#include "Module/SPIRVGlobalRegistry.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugInfoMetadata.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
/// Its operands are strings and numbers.
struct AuxEntry {
  unsigned Opcode;
  SmallVector<const Metadata *, 3> Operands;
};

/// By the symbol's name, which stays when a pass replaces it.
struct AuxEntries : StringMap<SmallVector<AuxEntry, 0>> {
  explicit AuxEntries(ModuleContext &) {}
};
} // namespace

static bool isTextOrNumber(const Metadata *Operand) {
  const auto *Number = mdconst::dyn_extract_or_null<ConstantInt>(Operand);
  return isa_and_present<MDString>(Operand) ||
         (Number &&
          is_contained({1U, 8U, 16U, 32U, 64U}, Number->getBitWidth()));
}

static void noteSymbol(const GlobalObject &Symbol, AttributeSet Attributes,
                       ArrayRef<StringRef> Kinds,
                       SmallVectorImpl<AuxEntry> &Entries) {
  bool IsFunction = isa<Function>(Symbol);
  auto Add = [&](unsigned Opcode, StringRef Name) -> AuxEntry & {
    return Entries.emplace_back(
        AuxEntry{Opcode, {MDString::get(Symbol.getContext(), Name)}});
  };
  for (Attribute Each : Attributes) {
    bool HasValue =
        Each.isStringAttribute() && !Each.getValueAsString().empty();
    AuxEntry &Entry =
        Add(IsFunction ? aux_FunctionAttribute : aux_GlobalVariableAttribute,
            Each.isStringAttribute() ? Each.getKindAsString().str()
                                     : Each.getAsString());
    if (HasValue)
      Entry.Operands.push_back(
          MDString::get(Symbol.getContext(), Each.getValueAsString()));
  }
  SmallVector<std::pair<unsigned, MDNode *>> Attached;
  Symbol.getAllMetadata(Attached);
  for (auto [Kind, Node] : Attached)
    if (!isa<DINode, DIGlobalVariableExpression>(Node) &&
        all_of(Node->operands(), isTextOrNumber))
      append_range(
          Add(IsFunction ? aux_FunctionMetadata : aux_GlobalVariableMetadata,
              Kinds[Kind])
              .Operands,
          Node->operands());
}

void SPIRV::noteAuxData(ModuleContext &Ctx) {
  SmallVector<StringRef> Kinds;
  Ctx.M.getMDKindNames(Kinds);
  auto &Entries = Ctx.get<AuxEntries>();
  for (const Function &F : Ctx.M)
    if (!F.isDeclaration() && F.hasName())
      noteSymbol(F, F.getAttributes().getFnAttrs(), Kinds,
                 Entries[F.getName()]);
  for (const GlobalVariable &Variable : Ctx.M.globals())
    if (Variable.hasName())
      noteSymbol(Variable, Variable.getAttributes(), Kinds,
                 Entries[Variable.getName()]);
}

void SPIRV::addAuxData(GlobalRegistry &Registry) {
  const Module &M = Registry.getModule();
  auto &Entries = Registry.getContext().get<AuxEntries>();
  for (const GlobalObject &Symbol : M.global_objects())
    for (const AuxEntry &Entry : Entries.lookup(Symbol.getName())) {
      const auto *F = dyn_cast<Function>(&Symbol);
      const InstrInfo &Instr = getInstr(Entry.Opcode);
      Registry.getRequirements().assume(Instr.Needs);
      SmallVector<Word> Words = {
          Registry.getType(Type::getVoidTy(M.getContext())), Registry.newIds(),
          Registry.getImport(Instr.Set), Instr.Number,
          F ? Registry.getFunction(*F)
            : Registry.getVariable(cast<GlobalVariable>(Symbol))};
      for (const Metadata *Operand : Entry.Operands)
        Words.push_back(
            isa<MDString>(Operand)
                ? Registry.getString(cast<MDString>(Operand)->getString())
                : Registry.getConstant(mdconst::extract<Constant>(Operand)));
      Registry.add(ModuleBuilder::Definitions, OpExtInst, Words);
    }
}
