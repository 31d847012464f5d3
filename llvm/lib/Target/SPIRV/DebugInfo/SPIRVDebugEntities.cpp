//===- SPIRVDebugEntities.cpp - Sources, scopes and variables -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "DebugInfo/SPIRVDebugEntities.h"
#include "Support/SPIRVCompat.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace llvm::SPIRV;

std::string SPIRV::getPath(const DIFile *File) {
  if (!File)
    return "";
  SmallString<128> Path;
  if (!sys::path::is_absolute(File->getFilename()))
    Path = File->getDirectory();
  sys::path::append(Path, File->getFilename());
  return std::string(Path);
}

Word DebugEntities::add(ModuleBuilder::Section S, unsigned Opcode,
                        ArrayRef<Word> Operands, Word Id) {
  if (!Void)
    Void = Registry.getType(Type::getVoidTy(Registry.getModule().getContext()));
  Id = Id ? Id : Registry.newIds();
  Words All = {Void, Id, Registry.getImport(ShaderDebugInfo),
               getInstr(Opcode).Number};
  append_range(All, Operands);
  bool LooksAhead = !Undeclared.empty() && any_of(Operands, [&](Word Operand) {
    return Undeclared.contains(Operand);
  });
  Registry.add(S, LooksAhead ? OpExtInstWithForwardRefsKHR : OpExtInst, All);
  return Id;
}

Word DebugEntities::getNumber(Word Value) {
  Word &Id = Numbers[Value];
  return Id = Id ? Id : Registry.getInt32(Value);
}

Word DebugEntities::getNone() {
  return None = None ? None : declare(DebugInfoNone, {});
}

Word DebugEntities::getFlags(DINode::DIFlags Flags, bool IsLocal,
                             bool IsDefinition, bool IsOptimized) {
  static constexpr std::pair<DINode::DIFlags, Word> Bits[] = {
      {DINode::FlagProtected, 0x1},
      {DINode::FlagPrivate, 0x2},
      {DINode::FlagFwdDecl, 0x10},
      {DINode::FlagArtificial, 0x20},
      {DINode::FlagExplicit, 0x40},
      {DINode::FlagPrototyped, 0x80},
      {DINode::FlagObjectPointer, 0x100},
      {DINode::FlagStaticMember, 0x200},
      {DINode::FlagLValueReference, 0x800},
      {DINode::FlagRValueReference, 0x1000},
      {DINode::FlagEnumClass, 0x4000},
      {DINode::FlagTypePassByValue, 0x8000},
      {DINode::FlagTypePassByReference, 0x10000}};
  constexpr Word LocalBit = 0x4;
  constexpr Word DefinitionBit = 0x8;
  constexpr Word OptimizedBit = 0x2000;
  Word Mask = (IsLocal ? LocalBit : 0) | (IsDefinition ? DefinitionBit : 0) |
              (IsOptimized ? OptimizedBit : 0);
  for (auto [Flag, Bit] : Bits)
    if (Flags & Flag)
      Mask |= Bit;
  return getNumber(Mask);
}

/// Takes as much as one OpString holds, up to the end of a character.
static StringRef takeChunk(StringRef &Text) {
  size_t Size = std::min(Text.size(), ModuleBuilder::MaxStringBytes);
  auto ContinuesCharacter = [](char Byte) { return (Byte & 0xc0) == 0x80; };
  for (unsigned Left = 3;
       Left && Size < Text.size() && ContinuesCharacter(Text[Size]); --Left)
    --Size;
  return std::exchange(Text, Text.drop_front(Size)).take_front(Size);
}

Word DebugEntities::getSource(const DIFile *File) {
  if (Word Id = Known.lookup(File))
    return Id;
  Words Operands = {getName(getPath(File))};
  Word &Id = Sources[Operands.front()];
  if (Id)
    return Known[File] = Id;
  StringRef Text = File ? File->getSource().value_or("") : "";
  if (!Text.empty())
    Operands.push_back(getName(takeChunk(Text)));
  Id = declare(DebugSource, Operands);
  while (!Text.empty())
    declare(DebugSourceContinued, getName(takeChunk(Text)));
  return Known[File] = Id;
}

void DebugEntities::appendPlace(Words &Operands, const DIFile *File,
                                unsigned Line) {
  Operands.append({getSource(File), getNumber(Line), getNumber(0)});
}

Word DebugEntities::buildUnit(const DICompileUnit *Unit) {
  constexpr Word SetVersion = 100;
  Word Language = SourceLanguage::Unknown;
  if (auto Given =
          dwarf::SourceLanguage(getLanguageNumber(Unit->getSourceLanguage()));
      Given == dwarf::DW_LANG_OpenCL)
    Language = SourceLanguage::OpenCL_C;
  else if (dwarf::isCPlusPlus(Given))
    Language = Registry.getContext().Env.CPlusPlusLanguage;
  return declare(DebugCompilationUnit,
                 {getNumber(SetVersion),
                  getNumber(Registry.getModule().getDwarfVersion()),
                  getSource(Unit->getFile()), getNumber(Language)});
}

Word DebugEntities::buildFunction(const DISubprogram *Function) {
  const DISubroutineType *Ty = Function->getType();
  Words Operands = {getName(Function->getName()), Ty ? getType(Ty) : getNone()};
  if (Operands.back() == None)
    Operands.back() = buildSignature(nullptr);
  appendPlace(Operands, Function->getFile(), Function->getLine());
  const DIScope *Parent = Function->getScope();
  // A method's class is a parent only once it has been declared.
  if (const auto *Class = dyn_cast_if_present<DICompositeType>(Parent))
    getType(Class);
  else if (!isa_and_present<DIModule>(Parent))
    Parent = Function->getUnit();
  Operands.append({getScope(Parent), getName(Function->getLinkageName()),
                   getFlags(Function->getFlags(), Function->isLocalToUnit(),
                            Function->isDefinition(), Function->isOptimized()),
                   getNumber(Function->getScopeLine())});
  Word Id = declare(DebugFunction, Operands);
  addTemplate(Id, Function->getTemplateParams().get(), Function->getFile());
  return Id;
}

Word DebugEntities::buildModule(const DIModule *Source) {
  Registry.getRequirements().add(Capability::DebugInfoModuleINTEL, "a module",
                                 Registry.getSite());
  return declare(DebugModuleINTEL,
                 {getName(Source->getName()), getSource(Source->getFile()),
                  getNumber(Source->getLineNo()), getScope(Source->getScope()),
                  getName(Source->getConfigurationMacros()),
                  getName(Source->getIncludePath()),
                  getName(Source->getAPINotesFile()), Source->getIsDecl()});
}

Word DebugEntities::getScope(const DIScope *Scope) {
  if (Word Id = Scopes.lookup(Scope))
    return Id;
  SaveAndRestore Deeper(Depth, Depth + 1);
  if (!Scope || Depth > MaxDepth)
    return FirstUnit;
  if (const auto *Unit = dyn_cast<DICompileUnit>(Scope))
    return Scopes[Scope] = buildUnit(Unit);
  if (isa<DIModule>(Scope) &&
      Registry.getFeatures().has(Extension::SPV_INTEL_debug_module)) {
    Word Id = buildModule(cast<DIModule>(Scope));
    return Scopes[Scope] = Id;
  }

  const auto *Function = dyn_cast<DISubprogram>(Scope);
  const auto *Block = dyn_cast<DILexicalBlock>(Scope);
  if (!Block && !(Function && Function->isDefinition()))
    return getScope(Scope->getScope());
  // A function's signature may name a type that is declared within it.
  const DISubprogram *Owner = Block ? Block->getSubprogram() : Function;
  if (Open.contains(Owner))
    return getScope(Owner->getUnit());

  Word Id = 0;
  if (Function) {
    Open[Function] = 0;
    Id = buildFunction(Function);
    Open.erase(Function);
  } else {
    Id = declare(DebugLexicalBlock,
                 {getSource(Block->getFile()), getNumber(Block->getLine()),
                  getNumber(Block->getColumn()), getScope(Block->getScope())});
  }
  return Scopes[Scope] = Id;
}

Word DebugEntities::getInlinedAt(const DILocation *Call) {
  SmallVector<const DILocation *> Chain;
  for (; Call && !Known.contains(Call); Call = Call->getInlinedAt())
    Chain.push_back(Call);
  Word Id = Call ? Known.lookup(Call) : 0;
  for (const DILocation *Next : reverse(Chain)) {
    Words Operands = {getNumber(Next->getLine()), getScope(Next->getScope())};
    if (Id)
      Operands.push_back(Id);
    Known[Next] = Id = declare(DebugInlinedAt, Operands);
  }
  return Id;
}

Word DebugEntities::getVariable(const DILocalVariable *Variable) {
  if (Word Id = Known.lookup(Variable))
    return Id;
  Words Operands = {getName(Variable->getName()), getType(Variable->getType())};
  appendPlace(Operands, Variable->getFile(), Variable->getLine());
  Operands.append(
      {getScope(Variable->getScope()), getFlags(Variable->getFlags())});
  if (Variable->isParameter())
    Operands.push_back(getNumber(Variable->getArg()));
  return Known[Variable] = declare(DebugLocalVariable, Operands);
}

Word DebugEntities::getExpression(const DIExpression *Expression) {
  // In the order of their numbers in the set.
  static constexpr uint64_t Operations[] = {
      dwarf::DW_OP_deref,        dwarf::DW_OP_plus,        dwarf::DW_OP_minus,
      dwarf::DW_OP_plus_uconst,  dwarf::DW_OP_bit_piece,   dwarf::DW_OP_swap,
      dwarf::DW_OP_xderef,       dwarf::DW_OP_stack_value, dwarf::DW_OP_constu,
      dwarf::DW_OP_LLVM_fragment};
  if (Word Id = Known.lookup(Expression))
    return Id;
  if (Expression->getNumElements() > MaxOperands ||
      !all_of(Expression->getElements(), isUInt<32>) ||
      !all_of(Expression->expr_ops(), [](DIExpression::ExprOperand Op) {
        return is_contained(Operations, Op.getOp());
      }))
    return 0;
  Words Steps;
  for (DIExpression::ExprOperand Op : Expression->expr_ops()) {
    Words Operands = {getNumber(find(Operations, Op.getOp()) - Operations)};
    for (unsigned Index : seq(Op.getNumArgs()))
      Operands.push_back(getNumber(Op.getArg(Index)));
    Steps.push_back(declare(DebugOperation, Operands));
  }
  return Known[Expression] = declare(DebugExpression, Steps);
}

void DebugEntities::addGlobal(const DIGlobalVariable *Variable, Word Storage) {
  if (!Variable || Known.contains(Variable))
    return;
  Words Operands = {getName(Variable->getName()), getType(Variable->getType())};
  appendPlace(Operands, Variable->getFile(), Variable->getLine());
  Operands.append({getScope(Variable->getScope()),
                   getName(Variable->getLinkageName()),
                   Storage ? Storage : getNone(),
                   getFlags(DINode::FlagZero, Variable->isLocalToUnit(),
                            Variable->isDefinition())});
  Known[Variable] = declare(DebugGlobalVariable, Operands);
}

void DebugEntities::addUnits() {
  const Module &M = Registry.getModule();
  FirstUnit = getScope(*M.debug_compile_units_begin());
  for (const GlobalVariable &Variable : M.globals()) {
    SmallVector<DIGlobalVariableExpression *, 1> Attached;
    Variable.getDebugInfo(Attached);
    // A part of a variable that the optimizer has split is not that variable.
    for (const DIGlobalVariableExpression *Each : Attached)
      if (!Each->getExpression() || !Each->getExpression()->isFragment())
        addGlobal(Each->getVariable(), Registry.getVariable(Variable));
  }
  for (const DICompileUnit *Unit : M.debug_compile_units()) {
    getScope(Unit);
    for (const DIGlobalVariableExpression *Each : Unit->getGlobalVariables())
      addGlobal(Each->getVariable(), 0);
    for (const DIImportedEntity *Import : Unit->getImportedEntities())
      if (const auto *Source =
              dyn_cast_if_present<DIModule>(Import->getEntity()))
        getScope(Source);
    for (const DICompositeType *Enum : Unit->getEnumTypes())
      getType(Enum);
    for (const DIScope *Kept : Unit->getRetainedTypes())
      if (const auto *Ty = dyn_cast<DIType>(Kept))
        getType(Ty);
  }
}
