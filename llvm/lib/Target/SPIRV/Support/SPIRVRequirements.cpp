//===- SPIRVRequirements.cpp - What a module has to declare ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVRequirements.h"

using namespace llvm;
using namespace llvm::SPIRV;

static const EnumerantInfo &getInfo(Capability::Capability Cap) {
  return *lookupEnumerant(CapabilityOperand, Cap);
}

bool RequirementSet::isMissing(Shortfall Lack, const Twine &Construct,
                               const Site &Where) {
  if (!Lack)
    return false;
  const void *Explanation = &*Explanations.insert(Allowed.explain(Lack)).first;
  if (Reported.insert({Where.Global, Explanation}).second)
    Unmet.push_back({Where, Construct.str(), std::move(Lack)});
  return true;
}

void RequirementSet::declareExtension(const Availability &Needs) {
  if (Allowed.hasInCore(Needs))
    return addVersion(Needs.First);
  for (Extension::Extension Ext : Needs.Extensions)
    if (Allowed.has(Ext)) {
      addVersion(getExtension(Ext).MinVersion);
      Extensions.insert(Ext);
      return;
    }
}

Version RequirementSet::getVersion() const {
  return Ctx.Opts.DeclaresLeastVersion ? Least : Allowed.getVersion();
}

void RequirementSet::imply(Capability::Capability Cap) {
  if (!Implied.insert(Cap).second)
    return;
  declareExtension(getInfo(Cap).Needs);
  for (Capability::Capability Next : getInfo(Cap).Needs.Capabilities)
    imply(Next);
}

void RequirementSet::declare(Capability::Capability Cap) {
  Capabilities.insert(Cap);
  imply(Cap);
}

void RequirementSet::add(Capability::Capability Cap, const Twine &Construct,
                         const Site &Where) {
  if (!Capabilities.contains(Cap) &&
      !isMissing(Allowed.findShortfall(getInfo(Cap)), Construct, Where))
    declare(Cap);
}

void RequirementSet::add(Extension::Extension Ext, const Twine &Construct,
                         const Site &Where) {
  if (!isMissing(Allowed.findShortfall(Ext), Construct, Where))
    Extensions.insert(Ext);
}

void RequirementSet::add(Ability::Ability A, const Twine &Construct,
                         const Site &Where) {
  if (!isMissing(Allowed.findShortfall(A), Construct, Where))
    declare(Capability::Capability(findProvider(A)->Value));
}

void RequirementSet::add(const Availability &Needs, const Twine &Construct,
                         const Site &Where) {
  if (Needs.isAlways() || Met.contains(&Needs) ||
      isMissing(Allowed.findShortfall(Needs), Construct, Where))
    return;
  Met.insert(&Needs);
  declareExtension(Needs);

  SmallVector<Capability::Capability, 4> Usable;
  for (Capability::Capability Cap : Needs.Capabilities)
    if (Allowed.has(CapabilityOperand, Cap))
      Usable.push_back(Cap);
  if (Usable.size() == 1)
    declare(Usable.front());
  else if (!Usable.empty())
    Choices.push_back(Usable);
}

/// Half of a module may be such accesses, and an alignment needs nothing.
static bool isOnlyAligned(const InstrInfo &Instr, ArrayRef<Word> Operands) {
  size_t MaskIndex = Instr.Opcode == OpLoad ? 1 : 2;
  return (Instr.Opcode == OpLoad || Instr.Opcode == OpStore) &&
         Operands.size() > MaskIndex &&
         Operands[MaskIndex] == SPIRV::MemoryAccess::Aligned;
}

void RequirementSet::addInstr(const InstrInfo &Instr, ArrayRef<Word> Operands,
                              const Site &Where) {
  // The type picks the capability of a float atomic; see requireForAtomic.
  if (!Instr.IntegerForm)
    add(Instr.Needs, "Op" + Twine(Instr.Name), Where);
  if (Instr.Opcode == OpSpecConstantOp)
    return add(findInstr(Core, Operands[0])->Needs, "a constant expression",
               Where);
  if (isOnlyAligned(Instr, Operands) ||
      none_of(Instr.Operands,
              [](const OperandInfo &Info) { return Info.isSymbolic(); }))
    return;

  for (OperandCursor Cursor(Instr); !Operands.empty();) {
    bool IsString = Cursor.peek()->Form == OperandForm::String;
    for (const EnumerantInfo *E : Cursor.advance(Operands.front()))
      if (!E->Needs.isAlways())
        add(E->Needs, getOperandKindName(E->Kind) + " " + E->Name, Where);
    if (IsString)
      takeString(Operands);
    else
      Operands = Operands.drop_front();
  }
}

void RequirementSet::finish() {
  for (ArrayRef<Capability::Capability> Choice : Choices) {
    if (any_of(Choice, [&](unsigned Cap) { return Implied.contains(Cap); }))
      continue;
    const auto *Wanted = find_if(Choice, [&](Capability::Capability Cap) {
      return !is_contained(Ctx.Opts.AvoidedCapabilities, Cap);
    });
    declare(Wanted == Choice.end() ? Choice.front() : *Wanted);
  }

  // Every message gives the same flag, so that any one of them is enough.
  Shortfall Total;
  for (const Missing &M : Unmet)
    Total.add(M.Lack);
  sort(Total.Extensions);
  for (const Missing &M : Unmet)
    Ctx.error(M.Where,
              M.Construct + " " + Allowed.explain(M.Lack, Total.Extensions));
}
