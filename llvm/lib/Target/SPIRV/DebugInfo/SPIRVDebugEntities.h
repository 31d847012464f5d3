//===- SPIRVDebugEntities.h - Types, scopes and variables -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_DEBUGINFO_SPIRVDEBUGENTITIES_H
#define LLVM_LIB_TARGET_SPIRV_DEBUGINFO_SPIRVDEBUGENTITIES_H

#include "Module/SPIRVGlobalRegistry.h"
#include "llvm/IR/DebugInfoMetadata.h"

namespace llvm::SPIRV {

/// Declares debug metadata in NonSemantic.Shader.DebugInfo.100, on first use.
/// What that cannot describe is left out.
class DebugEntities {
public:
  explicit DebugEntities(GlobalRegistry &Registry) : Registry(Registry) {}

  /// Adds an instruction of the set, and returns its id.
  Word add(ModuleBuilder::Section S, unsigned Opcode, ArrayRef<Word> Operands,
           Word Id = 0);
  Word getNumber(Word Value);
  Word getSource(const DIFile *File);
  /// For a scope that has no instruction, that of the nearest one around it.
  Word getScope(const DIScope *Scope);
  Word getInlinedAt(const DILocation *Call);
  Word getVariable(const DILocalVariable *Variable);
  /// Returns 0 if an operation has no equivalent.
  Word getExpression(const DIExpression *Expression);
  /// Declares each unit, with its global variables and the types that it keeps.
  void addUnits();

private:
  using Words = SmallVector<Word, 16>;

  // SPIRVDebugEntities.cpp
  Word declare(unsigned Opcode, ArrayRef<Word> Operands, Word Id = 0) {
    return add(ModuleBuilder::DebugGlobals, Opcode, Operands, Id);
  }
  Word getNone();
  Word getName(StringRef Name) { return Registry.getString(Name); }
  Word getName(const DICompositeType *Ty) {
    return getName(Ty->getName().empty() ? LentNames.lookup(Ty)
                                         : Ty->getName());
  }
  Word getFlags(DINode::DIFlags Flags, bool IsLocal = false,
                bool IsDefinition = false, bool IsOptimized = false);
  /// Appends the source, the line and a column of 0.
  void appendPlace(Words &Operands, const DIFile *File, unsigned Line);
  Word buildUnit(const DICompileUnit *Unit);
  Word buildModule(const DIModule *Source);
  Word buildFunction(const DISubprogram *Function);
  void addGlobal(const DIGlobalVariable *Variable, Word Storage);

  // SPIRVDebugTypes.cpp
  Word getType(const DIType *Ty);
  Word buildType(const DIType *Ty);
  Word buildPointer(const DIDerivedType *Ty);
  Word buildDerived(const DIDerivedType *Ty);
  Word buildTypedef(const DIDerivedType *Ty);
  Word buildSignature(const DISubroutineType *Ty);
  Word buildArray(const DICompositeType *Ty);
  Word buildEnum(const DICompositeType *Ty);
  Word buildMember(const DIDerivedType *Member);
  Word buildComposite(const DICompositeType *Ty);
  Word getSize(uint64_t Bits);
  Word cut();
  /// Returns \p Target itself if there are no parameters.
  Word addTemplate(Word Target, const MDTuple *Parameters, const DIFile *File);

  /// Recursion stops here, whatever the metadata does.
  static constexpr unsigned MaxDepth = 1000;
  /// With room to spare in one instruction.
  static constexpr unsigned MaxOperands = 65000;

  GlobalRegistry &Registry;
  DenseMap<const MDNode *, Word> Known;
  DenseMap<const DIScope *, Word> Scopes;
  /// What is being built. A composite has its id already.
  DenseMap<const DIScope *, Word> Open;
  DenseSet<Word> Undeclared;
  /// For each basic type and each typedef of one, that basic type.
  DenseMap<Word, Word> BasicTypes;
  DenseMap<const DIType *, StringRef> LentNames;
  /// By their paths, since several nodes may stand for one file.
  DenseMap<Word, Word> Sources;
  DenseMap<uint64_t, Word> Numbers;
  Word None = 0, FirstUnit = 0, Void = 0;
  unsigned Depth = 0, NumCuts = 0;
};

/// The name of \p File, with its directory.
std::string getPath(const DIFile *File);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_DEBUGINFO_SPIRVDEBUGENTITIES_H
