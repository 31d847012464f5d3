//===- SPIRVTables.cpp ----------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Spec/SPIRVTables.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"
#include "llvm/ADT/bit.h"
#include <cassert>

namespace llvm::SPIRV {

struct OperandKindInfo {
  OperandKind Self;
  StringLiteral Name;
  bool IsPrintedAsNumber;
};

struct InstructionSetInfo {
  InstructionSet Self;
  StringLiteral ImportName;
};

struct VendorAlias {
  StringLiteral Vendor, Other;
};

#define GET_Enumerants_IMPL
#define GET_Environments_IMPL
#define GET_Instrs_IMPL
#define GET_InstructionSets_IMPL
#define GET_OperandKinds_IMPL
#define GET_VendorAliases_IMPL
#include "Spec/SPIRVGenRecords.inc"

// The table names its keys without their namespace.
namespace Extension {
#define GET_Extensions_IMPL
#include "Spec/SPIRVGenRecords.inc"
} // namespace Extension

} // namespace llvm::SPIRV

using namespace llvm;
using namespace llvm::SPIRV;

ArrayRef<ExtensionInfo> SPIRV::getExtensions() { return Extension::Extensions; }

ArrayRef<Environment> SPIRV::getEnvironments() { return Environments; }

bool TypeRule::allowsVector(unsigned Length) const {
  constexpr unsigned OtherLengths = 0;
  bool IsCore = is_contained({2U, 3U, 4U, 8U, 16U}, Length);
  return isInSet(IsCore ? Length : OtherLengths, Lanes);
}

bool SPIRV::isPrintedAsNumber(OperandKind Kind) {
  return lookupOperandKind(Kind)->IsPrintedAsNumber;
}

StringRef SPIRV::getOperandKindName(OperandKind Kind) {
  return lookupOperandKind(Kind)->Name;
}

ArrayRef<EnumerantInfo> SPIRV::getEnumerants(OperandKind Kind) {
  return ArrayRef(Enumerants)
      .drop_while([&](const EnumerantInfo &E) { return E.Kind != Kind; })
      .take_while([&](const EnumerantInfo &E) { return E.Kind == Kind; });
}

const EnumerantInfo *SPIRV::findEnumerant(OperandKind Kind, StringRef Name) {
  for (const EnumerantInfo &E : getEnumerants(Kind))
    if (E.Name.equals_insensitive(Name) || E.Alias.equals_insensitive(Name))
      return &E;
  return nullptr;
}

bool SPIRV::decodeEnumerants(const OperandInfo &Operand, Word Value,
                             SmallVectorImpl<const EnumerantInfo *> &Result) {
  do {
    Word LowestBit = Value & -Value;
    Word Part = Operand.Form == OperandForm::Mask ? LowestBit : Value;
    const EnumerantInfo *E = lookupEnumerant(Operand.Kind, Part);
    if (!E)
      return false;
    Result.push_back(E);
    Value -= Part;
  } while (Value);
  return true;
}

StringRef SPIRV::getImportName(InstructionSet Set) {
  return lookupInstructionSet(Set)->ImportName;
}

InstructionSet SPIRV::findInstructionSet(StringRef ImportName) {
  return find_if(InstructionSets,
                 [&](const InstructionSetInfo &Set) {
                   return Set.ImportName == ImportName;
                 })
      ->Self;
}

const InstrInfo &SPIRV::getInstr(unsigned Opcode) {
  const InstrInfo &Instr = Instrs[Opcode];
  assert(Instr.Opcode == Opcode && "the table is in the order of the enum");
  return Instr;
}

const InstrInfo *SPIRV::findInstr(StringRef Name) {
  // The generated index ignores letter case.
  const InstrInfo *Instr = lookupInstrByName(Name);
  return Instr && Instr->Name == Name ? Instr : nullptr;
}

const InstrInfo *SPIRV::findInstr(InstructionSet Set, unsigned Number) {
  return lookupInstrByNumber(Set, Number);
}

const InstrInfo *SPIRV::findInstrByOtherVendor(StringRef Name) {
  for (const VendorAlias &Alias : VendorAliases)
    if (Name.consume_back(Alias.Other))
      return findInstr((Name + Alias.Vendor).str());
  return nullptr;
}

const InstrInfo *SPIRV::findFloatForm(unsigned Opcode) {
  const InstrInfo *Found = find_if(
      Instrs, [&](const InstrInfo &I) { return I.IntegerForm == Opcode; });
  return Found == std::end(Instrs) ? nullptr : Found;
}

void SPIRV::appendString(SmallVectorImpl<Word> &Words, StringRef Text) {
  Text = Text.take_until([](char C) { return C == '\0'; });
  size_t First = Words.size();
  Words.append(Text.size() / 4 + 1, 0);
  for (auto [I, Byte] : enumerate(Text.bytes()))
    Words[First + I / 4] |= Word(Byte) << (I % 4 * 8);
}

std::string SPIRV::takeString(ArrayRef<Word> &Words) {
  std::string Text;
  for (size_t I = 0;; ++I) {
    char C = static_cast<char>(Words[I / 4] >> (I % 4 * 8));
    if (!C)
      break;
    Text += C;
  }
  Words = Words.drop_front(Text.size() / 4 + 1);
  return Text;
}

SmallVector<const EnumerantInfo *, 4> OperandCursor::advance(Word Value) {
  const OperandInfo &Operand = *peek();
  if (!Parameters.empty()) {
    if (Operand.Kind != LiteralListOperand)
      Parameters.pop_back();
  } else {
    if (NumRequired)
      --NumRequired;
    if (!IsVariadic || Rest.size() > 1)
      Rest = Rest.drop_front();
  }

  if (Operand.Kind == PairCountOperand) {
    // OpLine starts with just such a pair.
    const OperandInfo *Pair = getInstr(OpLine).Operands.begin();
    for (; Value; --Value)
      Parameters.append({&Pair[1], &Pair[0]});
  }
  SmallVector<const EnumerantInfo *, 4> Held;
  if (!Operand.isSymbolic())
    return Held;
  [[maybe_unused]] bool IsKnown = decodeEnumerants(Operand, Value, Held);
  assert(IsKnown && "enumerants are checked where they enter the backend");
  for (const EnumerantInfo *E : reverse(Held))
    for (const OperandInfo &Parameter : reverse(ArrayRef(E->Parameters)))
      Parameters.push_back(&Parameter);
  return Held;
}
