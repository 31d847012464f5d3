//===- SPIRVModuleBuilder.cpp - The words of a module ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Module/SPIRVModuleBuilder.h"
#include "llvm/IR/GlobalValue.h"

using namespace llvm;
using namespace llvm::SPIRV;

void ModuleBuilder::fail(const Twine &Message) {
  StringRef Scope = Where.Global ? Where.Global->getName() : "";
  if (Failures.insert((Scope + ":" + Message).str()).second)
    Ctx.error(Where, Message);
}

void ModuleBuilder::checkLimit(uint64_t Count, uint64_t Limit,
                               const Twine &Things) {
  if (Count > Limit)
    fail(Twine(Count) + " " + Things + " are more than the limit of " +
         Twine(Limit));
}

void ModuleBuilder::add(Section S, unsigned Opcode, ArrayRef<Word> Words) {
  const InstrInfo &Instr = getInstr(Opcode);
  assert(Instr.Set == Core && "an extended instruction goes into OpExtInst");
  if (Words.size() >= MaxWordsInInstr) {
    std::optional<unsigned> Next = Ctx.Hooks.FindContinuation.ask(Opcode);
    if (!Next)
      return checkLimit(Words.size() + 1, MaxWordsInInstr,
                        "words in one Op" + Instr.Name);
    add(S, Opcode, Words.take_front(MaxWordsInInstr - 1));
    return add(S, *Next, Words.drop_front(MaxWordsInInstr - 1));
  }
  // An error may have left a placeholder for an enumerant.
  if (S != Capabilities && Failures.empty())
    Reqs.addInstr(Instr, Words.drop_front(Instr.getNumResultWords()), Where);
  Sections[S].push_back(getFirstWord(Instr, Words.size() + 1));
  append_range(Sections[S], Words);
}

Word ModuleBuilder::addGlobal(unsigned Opcode, ArrayRef<Word> Words) {
  Word Id = newIds();
  SmallVector<Word, 16> All(Words);
  All.insert(All.begin() + (getInstr(Opcode).HasType ? 1 : 0), Id);
  bool IsBasic = is_contained({OpTypeVoid, OpTypeBool, OpTypeInt, OpTypeFloat,
                               OpTypeVector, OpTypeEvent},
                              Opcode);
  add(IsBasic ? BasicTypes : Globals, Opcode, All);
  return Id;
}

Word ModuleBuilder::getGlobal(unsigned Opcode, ArrayRef<Word> Words) {
  SmallVector<Word, 16> Key(Words);
  Key.push_back(Opcode);
  Word &Id = UniqueGlobals[StringRef(reinterpret_cast<char *>(Key.data()),
                                     Key.size_in_bytes())];
  if (!Id)
    Id = addGlobal(Opcode, Words);
  return Id;
}

Word ModuleBuilder::getImport(InstructionSet Set) {
  Word &Id = ImportIds[Set];
  if (!Id) {
    SmallVector<Word> Words = {Id = newIds()};
    appendString(Words, getImportName(Set));
    add(Imports, OpExtInstImport, Words);
  }
  return Id;
}

Word ModuleBuilder::getString(StringRef Text) {
  Word &Id = StringIds[Text];
  if (!Id) {
    SmallVector<Word, 16> Words = {Id = newIds()};
    appendString(Words, Text.size() > MaxStringBytes ? "" : Text);
    add(Strings, OpString, Words);
  }
  return Id;
}

void ModuleBuilder::addName(Word Target, StringRef Name) {
  // A name means nothing, so one that does not fit is no reason to fail.
  if (Name.empty() || Name.size() > MaxStringBytes)
    return;
  SmallVector<Word, 16> Words = {Target};
  appendString(Words, Name);
  add(Names, OpName, Words);
}

void ModuleBuilder::addMemberName(Word Struct, Word Index, StringRef Name) {
  if (Name.empty() || Name.size() + sizeof(Index) > MaxStringBytes)
    return;
  SmallVector<Word, 16> Words = {Struct, Index};
  appendString(Words, Name);
  add(Names, OpMemberName, Words);
}

void ModuleBuilder::addDecoration(Word Target, Word Decoration,
                                  ArrayRef<Word> Parameters) {
  const EnumerantInfo &Info = *lookupEnumerant(DecorationOperand, Decoration);
  // Repeatable ones differ in their first parameter, which may be a string.
  unsigned Variant = 0;
  if (Info.IsRepeatable && Info.Parameters.begin()->Form != OperandForm::String)
    Variant = Parameters.front();
  else if (Info.IsRepeatable)
    Variant = Sections[Annotations].size();
  if (!Decorations.insert({Target, Decoration, Variant}).second)
    return;
  SmallVector<Word, 16> Words = {Target, Decoration};
  append_range(Words, Parameters);
  add(Annotations, Info.takesIds() ? OpDecorateId : OpDecorate, Words);
}
