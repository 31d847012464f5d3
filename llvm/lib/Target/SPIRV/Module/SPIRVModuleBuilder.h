//===- SPIRVModuleBuilder.h - The words of a module -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_MODULE_SPIRVMODULEBUILDER_H
#define LLVM_LIB_TARGET_SPIRV_MODULE_SPIRVMODULEBUILDER_H

#include "Support/SPIRVRequirements.h"
#include "llvm/ADT/StringMap.h"
#include <array>

namespace llvm::SPIRV {

/// Holds a module's instructions section by section, and hands out its ids.
class ModuleBuilder {
public:
  enum Section : uint8_t {
    Capabilities,
    Extensions,
    Imports,
    MemoryModel,
    EntryPoints,
    ExecutionModes,
    Strings,
    Sources,
    Names,
    /// What an extension declares for annotations to refer to.
    BeforeAnnotations,
    Annotations,
    /// The types that refer to no constant and no aggregate.
    BasicTypes,
    Globals,
    DebugGlobals,
    Declarations,
    Definitions,
    NumSections
  };
  /// Unlike std::vector it grows with realloc, which need not copy large code.
  using SectionWords = SmallVector<Word, 0>;

  explicit ModuleBuilder(ModuleContext &Ctx)
      : Ctx(Ctx), Reqs(Ctx), Where(Ctx.M) {}

  ModuleContext &getContext() const { return Ctx; }

  RequirementSet &getRequirements() { return Reqs; }

  /// What to blame for the instructions that come next.
  void setSite(const Site &NewSite) { Where = NewSite; }
  const Site &getSite() const { return Where; }
  /// Reports an error there, unless it has just been reported.
  void fail(const Twine &Message);
  /// Fails if \p Count is past one of SPIR-V's limits.
  void checkLimit(uint64_t Count, uint64_t Limit, const Twine &Things);

  /// Returns the first of \p Count new ids.
  Word newIds(unsigned Count = 1) {
    return std::exchange(Bound, Bound + Count);
  }
  Word getBound() const { return Bound; }

  /// \p Words is the whole instruction but for its first word.
  void add(Section S, unsigned Opcode, ArrayRef<Word> Words);
  /// Adds a type or a constant, and returns its new id. \p Words leaves that
  /// out.
  Word addGlobal(unsigned Opcode, ArrayRef<Word> Words);
  /// The same, unless there is an equal instruction already.
  Word getGlobal(unsigned Opcode, ArrayRef<Word> Words = {});
  Word getImport(InstructionSet Set);
  /// As much as fits into an instruction beside its id.
  static constexpr size_t MaxStringBytes =
      (MaxWordsInInstr - 2) * sizeof(Word) - 1;
  /// Returns an OpString. A text that does not fit is left out.
  Word getString(StringRef Text);

  void addName(Word Target, StringRef Name);
  void addMemberName(Word Struct, Word Index, StringRef Name);
  /// Does nothing if \p Target has such a decoration already.
  void addDecoration(Word Target, Word Decoration,
                     ArrayRef<Word> Parameters = {});

  /// For adding instructions between others: take them all, and put them back
  /// in parts.
  size_t getSize(Section S) const { return Sections[S].size(); }
  SectionWords takeSection(Section S) { return std::exchange(Sections[S], {}); }
  void restore(Section S, ArrayRef<Word> Part) {
    append_range(Sections[S], Part);
  }

  /// One after the other, they are the binary form without its header.
  ArrayRef<SectionWords> getSections() const { return Sections; }

protected:
  ModuleContext &Ctx;

private:
  RequirementSet Reqs;
  Site Where;
  StringSet<> Failures;
  Word Bound = 1;
  std::array<SectionWords, NumSections> Sections;
  StringMap<Word> UniqueGlobals, StringIds;
  SmallDenseMap<unsigned, Word> ImportIds;
  DenseSet<std::tuple<Word, Word, unsigned>> Decorations;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_MODULE_SPIRVMODULEBUILDER_H
