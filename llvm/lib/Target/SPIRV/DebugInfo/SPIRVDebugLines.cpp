//===- SPIRVDebugLines.cpp - Debug information within functions -----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Copies the function definitions, and puts lines, scopes and variables at
// their marks. A line or a scope holds until the next, or the end of its block.
//
//===----------------------------------------------------------------------===//

#include "DebugInfo/SPIRVDebugEntities.h"
#include "DebugInfo/SPIRVDebugMarks.h"
#include "Support/SPIRVCarriers.h"
#include "llvm/IR/DebugProgramInstruction.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
class MarkWriter {
public:
  explicit MarkWriter(GlobalRegistry &Registry);
  void write(const DebugMark &Mark);

private:
  using Line = std::tuple<const DIFile *, unsigned, unsigned>;
  using Scope = std::pair<const DIScope *, const DILocation *>;

  void add(unsigned Opcode, ArrayRef<Word> Operands) {
    Entities->add(ModuleBuilder::Definitions, Opcode, Operands);
  }
  void setLine(Line Next);
  void setDebugLine(Line Next);
  void setScope(Scope Next);
  void describe(const DebugMark &Mark);

  GlobalRegistry &Registry;
  std::optional<DebugEntities> Entities;
  DenseMap<const DIFile *, Word> Files;
  Line CurrentLine, CurrentDebugLine;
  Scope CurrentScope;
  bool NeedsDefinition = false;
};
} // namespace

MarkWriter::MarkWriter(GlobalRegistry &Registry) : Registry(Registry) {
  const Features &Target = Registry.getFeatures();
  if (!Target.has(Extension::SPV_KHR_non_semantic_info))
    return;
  // From SPIR-V 1.6 on it is in core, but still what asks for all this.
  if (Registry.getRequirements().getVersion() < VersionOfNonSemanticSets)
    Registry.getRequirements().add(Extension::SPV_KHR_non_semantic_info,
                                   "debug information", Registry.getModule());
  Entities.emplace(Registry).addUnits();
}

void MarkWriter::setLine(Line Next) {
  if (std::exchange(CurrentLine, Next) == Next)
    return;
  auto [File, Number, Column] = Next;
  if (!Number)
    return Registry.add(ModuleBuilder::Definitions, OpNoLine, {});
  Word &Name = Files[File];
  Name = Name ? Name : Registry.getString(getPath(File));
  Registry.add(ModuleBuilder::Definitions, OpLine, {Name, Number, Column});
}

void MarkWriter::setDebugLine(Line Next) {
  if (std::exchange(CurrentDebugLine, Next) == Next)
    return;
  auto [File, Number, Column] = Next;
  if (!Number)
    return add(DebugNoLine, {});
  Word Row = Entities->getNumber(Number);
  Word Place = Entities->getNumber(Column);
  add(DebugLine, {Entities->getSource(File), Row, Row, Place, Place});
}

void MarkWriter::setScope(Scope Next) {
  if (std::exchange(CurrentScope, Next) == Next)
    return;
  if (!Next.first)
    return add(DebugNoScope, {});
  SmallVector<Word, 2> Operands = {Entities->getScope(Next.first)};
  if (Next.second)
    Operands.push_back(Entities->getInlinedAt(Next.second));
  add(DebugScope, Operands);
}

void MarkWriter::describe(const DebugMark &Mark) {
  const DbgVariableRecord &Record = *Mark.Record;
  Word Variable = Entities->getVariable(Record.getVariable());
  Word Expression = Entities->getExpression(Record.getExpression());
  const Value *V =
      Record.isKillLocation() ? nullptr : Record.getVariableLocationOp(0);
  if (Record.isAddressOfVariable()) {
    if (Mark.Value && Expression)
      add(DebugDeclare, {Variable, Mark.Value, Expression});
    return;
  }

  // A constant of a new type could make the module need more of a device.
  Word Id = Mark.Value;
  if (isa_and_present<ConstantInt, ConstantFP>(V) &&
      Registry.hasType(V->getType()) && !V->getType()->isHalfTy())
    Id = Registry.getConstant(cast<Constant>(V));
  if (!Id || !Expression) {
    // The value before this one no longer holds, so say that none is known.
    Id = Registry.getConstant(
        UndefValue::get(Type::getInt32Ty(Mark.F->getContext())));
    Expression = Entities->getExpression(
        DIExpression::convertToUndefExpression(Record.getExpression()));
  }
  if (Expression)
    add(DebugValue, {Variable, Id, Expression});
}

void MarkWriter::write(const DebugMark &Mark) {
  const DISubprogram *Function = Mark.F->getSubprogram();
  if (Mark.Kind == DebugMark::FunctionStart) {
    CurrentLine = {};
    NeedsDefinition = true;
    if (Function->getLine())
      setLine({Function->getFile(), Function->getLine(), 0});
    // A variable that was optimized away has no mark, but is still in scope.
    for (const DINode *Kept : Function->getRetainedNodes())
      if (const auto *Variable = dyn_cast<DILocalVariable>(Kept);
          Variable && Entities)
        Entities->getVariable(Variable);
    return;
  }
  if (Mark.Kind == DebugMark::BlockStart) {
    // The function's own line reaches into its first block.
    if (!NeedsDefinition)
      CurrentLine = {};
    CurrentDebugLine = {};
    CurrentScope = {};
    return;
  }

  const DILocation *At = Mark.Location;
  Line Next;
  if (At && At->getLine())
    Next = {At->getFile(), At->getLine(), At->getColumn()};
  if (Entities && Mark.Kind != DebugMark::Prologue) {
    if (NeedsDefinition)
      add(DebugFunctionDefinition,
          {Entities->getScope(Function), Registry.getFunction(*Mark.F)});
    setScope(At ? Scope(At->getScope(), At->getInlinedAt()) : Scope());
    setDebugLine(Next);
  }
  NeedsDefinition &= Mark.Kind == DebugMark::Prologue;
  if (Mark.Kind != DebugMark::Variable)
    setLine(Next);
  else if (Entities)
    describe(Mark);
}

void SPIRV::addDebugInfo(GlobalRegistry &Registry) {
  if (Registry.getModule().debug_compile_units().empty())
    return;
  MarkWriter Writer(Registry);
  ModuleBuilder::SectionWords Code =
      Registry.takeSection(ModuleBuilder::Definitions);
  size_t Copied = 0;
  auto CopyUpTo = [&](size_t End) {
    Registry.restore(ModuleBuilder::Definitions,
                     ArrayRef(Code).slice(Copied, End - Copied));
    Copied = End;
  };
  for (const DebugMark &Mark :
       Registry.getContext().get<DebugMarker>().getMarks()) {
    CopyUpTo(Mark.Offset);
    Writer.write(Mark);
  }
  CopyUpTo(Code.size());
}
